import { ERRORS, isUnseen, layoutOf, partName, playCarefully, thresholdIn } from '@lockstep/step-engine'
import { describe, expect, test } from 'vitest'
import { SHIPPED } from '../../../tests/support/fitter.ts'
import { MACHINE_SLIPS } from '../../../tests/support/machine-slips.ts'
import { content, tauFor } from '../../../tests/support/tau.ts'
import { hintsFor, ownAnswersFor, rejectionOf } from './index.ts'
import { nameOf, shortNameOf } from './machine/names.ts'

import { rangeAt } from './machine/roles.ts'

const JOBS = Object.values(SHIPPED).flatMap((scenario) => scenario.jobs.map(({ id }) => [scenario.id, id]))
const TAG = /\b[A-Z]{1,3}-\d+\b/g
const AIR_WORDS = /\b(air|hiss\w*|receiver)\b/i
const PIPE_WORDS = /\b(pipe|valve)\b/i

const names = (layout, id, text) =>
  [shortNameOf(layout, id), nameOf(layout, id).replace(/^(the|your) /, '')].some((name) =>
    text.toLowerCase().includes(name.toLowerCase()),
  )

/** The first state in which each goal of a careful run is the next one. */
function standings(scenario, job) {
  const seen = new Map()
  for (const { before } of playCarefully(scenario, job).deeds) {
    const { nextGoal } = tauFor({ truth: before }).contextNow({ kind: 'learn' })
    const key = nextGoal && `${nextGoal.goal} ${nextGoal.part}`
    if (key && !seen.has(key)) seen.set(key, [nextGoal, before])
  }
  return [...seen.values()]
}

describe.each(JOBS)('on %s, %s', (id, job) => {
  const scenario = SHIPPED[id]
  const layout = layoutOf(scenario, job)
  const hints = hintsFor(content, layout)
  const goals = layout.steps.flatMap((step) => step.goals)
  const leakIn = thresholdIn(scenario)
  const partOf = (part) => layout.parts.find((one) => one.id === part)
  const faultOf = (text, form) =>
    rejectionOf(content, layout, text, form) ??
    leakIn(text) ??
    text.match(/[{}]|undefined|\b(the|your|an?) (the|your)\b/i)?.[0]
  const faultsIn = (wordings) =>
    wordings.flatMap(({ text, form }) => (faultOf(text, form) ? [`${faultOf(text, form)}: ${text}`] : []))

  test('every wording is filled in, passes the guard and gives no threshold', () => {
    expect(hints.length).toBeGreaterThan(goals.length * 4)
    expect(faultsIn([...hints, ...ownAnswersFor(content, layout)])).toEqual([])
  })

  test('no wording has another machine’s tag, or speaks of air or pipes at a switch', () => {
    const own = JSON.stringify(layout.words)
    const isSwitch = (part) => ['disconnect', 'breaker'].includes(partOf(part).model)
    const misfits = hints.filter(
      ({ text, part, about }) =>
        (text.match(TAG) ?? []).some((tag) => !own.includes(tag)) ||
        (isSwitch(part) && !(about in ERRORS) && (AIR_WORDS.test(text) || PIPE_WORDS.test(text))),
    )
    expect(misfits).toEqual([])
  })

  test('where a goal is set on several parts, each direct hint says which', () => {
    const several = goals.filter((one) => goals.some(({ goal, part }) => goal === one.goal && part !== one.part))
    // A meter is proved at the proving unit, so there it is the range that differs.
    const says = ({ about, part, text }) =>
      /^meter/.test(about) ? text.includes(rangeAt(partOf(part))) : names(layout, part, text)
    const vague = several.flatMap(({ goal, part }) =>
      hints.filter((hint) => hint.about === goal && hint.part === part && hint.level === 'direct' && !says(hint)),
    )
    expect(vague).toEqual([])
  })

  test('at each goal of a careful run, Tau hints at that goal, points at its part, and can say why', async () => {
    const met = standings(scenario, job)
    expect(met.length).toBeGreaterThan(goals.length * 0.7)
    for (const [goal, truth] of met) {
      const tau = tauFor({ truth }, { kind: 'learn' })
      const where = `${goal.goal} ${partName(layout, goal.part)}`
      for (const failureCount of [0, 1, 3]) {
        const reply = await tau.hint({ failureCount })
        expect(reply, where).toMatchObject({ guardRejection: null, memory: { subject: { goal } } })
        const { whereIs } = reply.offers[0]
        expect(isUnseen(partOf(goal.part)) ? whereIs.length > 0 : whereIs.includes(goal.part), where).toBe(true)
      }
      for (const text of ['why?', 'is it safe yet?']) {
        const reply = await tau.say(text)
        expect(reply.guardRejection, `${text} at ${where}`).toBeNull()
        expect(reply.content, where).not.toMatch(/[{}]|no approved answer/)
      }
      const review = await tau.press('review', { assistance: 'review' })
      expect(leakIn(review.content) ?? review.content.match(/[{}]/), review.content).toBeNull()
      expect(review.guardRejection, review.content).toBeNull()
    }
  })
})

describe.each(MACHINE_SLIPS)('after %s', (code, _grade, slip) => {
  test('Tau’s hint is about that error, and passes the guard at each level', async () => {
    const trainee = slip()
    const part = trainee.truth.attempts.findLast(({ failure }) => failure?.code === code)?.failure.part
    const tau = tauFor(trainee)
    const { layout } = tau.contextNow()
    const at = part ?? trainee.truth.findings.find((finding) => finding.code === code).part
    const recentErrors = [{ code, part: at, direction: null, distance: null, trend: null, passed: false }]
    // The hint is one that `hintsFor` lists, so that `scenario check` has seen it.
    const listed = hintsFor(content, layout).filter((hint) => hint.about === code && hint.part === at)
    for (const failureCount of [1, 3]) {
      const reply = await tau.hint({ kind: 'learn', ended: false, recentErrors, failureCount })
      expect(reply).toMatchObject({ guardRejection: null, qtb: { bridge: expect.any(String) } })
      expect(reply.content).not.toMatch(/[{}]|that part/)
      expect(reply.offers[0].whereIs.length).toBeGreaterThan(0)
      expect(
        listed.filter(({ text }) => text.startsWith(reply.qtb.question)),
        `${at}: ${reply.content}`,
      ).not.toEqual([])
    }
  })
})

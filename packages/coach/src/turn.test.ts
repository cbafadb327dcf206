import { NEW_TENANT } from '@lockstep/protocol'
import { ERRORS, GOAL_TYPES, layoutOf, parseScenario } from '@lockstep/step-engine'
import { describe, expect, test } from 'vitest'
import { loadCoachContent } from '../../../apps/server/src/content/assets.ts'
import { SLIPS } from '../../../tests/support/slips.ts'
import { clamp, clampDocument, Trainee } from '../../../tests/support/trainee.ts'
import { standingOf, takeTurn } from './index.ts'

const content = loadCoachContent()

/** A conversation with the real coach about a real run. */
function coachFor(trainee, settings = {}, written = content) {
  const rows = []
  const contextNow = (more) => ({
    ...standingOf(trainee.view),
    layout: layoutOf(trainee.scenario),
    kind: trainee.view.kind,
    ended: trainee.view.status === 'ended',
    mode: 'TEXT',
    assistance: 'guided',
    persona: 'supportive',
    tenantId: 'school',
    tenant: NEW_TENANT,
    demoMode: true,
    history: rows.slice(-20),
    ...settings,
    ...more,
  })
  const turn = async (prompt, more) =>
    (
      await takeTurn(
        written,
        { commit: async (lines) => void rows.push(...lines) },
        { requestId: 'r', prompt, context: contextNow(more) },
      )
    ).at(-1)
  return {
    rows,
    contextNow,
    turn,
    hint: (more) => turn({ trigger: 'hint' }, more),
    say: (text) => turn({ trigger: 'message', text }),
  }
}

function expectSound(reply, directness) {
  expect(reply).toMatchObject({ guardRejection: null, directness })
  expect(reply.content).not.toMatch(/[{}]|the (missed|move)\b/)
  expect(reply.content.split(' ').length, reply.content).toBeLessThanOrEqual(40)
}

const LEVELS = [
  [0, 'orient'],
  [1, 'nudge'],
  [2, 'nudge'],
  [3, 'direct'],
]

describe('authored hints', () => {
  test('every error has its own, at each level and in each direction, with other words for a repeat', async () => {
    const owners = new Map()
    for (const [code, , , slip] of SLIPS) {
      const trainee = slip(new Trainee())
      for (const direction of ERRORS[code].directions ?? [null]) {
        for (const [failureCount, directness] of LEVELS) {
          const tau = coachFor(trainee, {
            failureCount,
            recentErrors: [{ ...trainee.view.recentErrors.at(-1), direction }],
          })
          const [first, second] = [await tau.hint(), await tau.hint()]
          expect(second.content).not.toBe(first.content)
          for (const reply of [first, second]) {
            expectSound(reply, directness)
            expect(owners.get(reply.content) ?? `${code} ${direction}`).toBe(`${code} ${direction}`)
            owners.set(reply.content, `${code} ${direction}`)
          }
        }
      }
    }
  })

  test('every goal of every step has them too', async () => {
    const goals = clamp.steps.flatMap((step) => step.goals)
    expect(goals.map(({ goal }) => goal).sort()).toEqual([...GOAL_TYPES].sort())
    for (const nextGoal of goals) {
      for (const [failureCount, directness] of LEVELS) {
        const tau = coachFor(new Trainee(), { nextGoal, failureCount })
        const [first, second] = [await tau.hint(), await tau.hint()]
        expect(second.content).not.toBe(first.content)
        for (const reply of [first, second]) expectSound(reply, directness)
      }
    }
  })

  test('asking again never makes a hint more direct', async () => {
    const tau = coachFor(new Trainee().startsStep(3).places('HASP', 'V-1', { y: 40 }))
    for (let i = 0; i < 6; i++) expect((await tau.hint()).directness).toBe('nudge')
  })

  test('they notice a trend, and look ahead once an error is mended', async () => {
    const trainee = new Trainee()
      .startsStep(4)
      .places('LOCK', 'HASP', { tilt: 30 })
      .places('LOCK', 'HASP', { tilt: 12 })
    const tau = coachFor(trainee)
    expect((await tau.hint()).content).toMatch(/getting closer.*swung too far left/)
    trainee.places('LOCK', 'HASP')
    expect((await tau.hint()).content).toMatch(/sticking out of your padlock/)
  })
})

test('with every threshold changed, the same kind of miss gets the same words, and no figure reaches the coach', async () => {
  const other = { seatDeg: 1, haspMm: 13, shackleDeg: 2, easeMs: 1700, residual: { 'RCV-1': 0.07 } }
  expect(Object.keys(other)).toEqual(Object.keys(clamp.thresholds))
  const changed = parseScenario({ ...clampDocument(), thresholds: other })
  for (const [code, , , slip] of SLIPS) {
    const [usual, strict] = [clamp, changed].map((scenario) => coachFor(slip(new Trainee('learn', { scenario }))))
    expect(strict.contextNow(), code).toEqual(usual.contextNow())
    for (const failureCount of [1, 3])
      expect((await strict.hint({ failureCount })).content).toBe((await usual.hint({ failureCount })).content)
    expect(JSON.stringify(usual.contextNow())).not.toMatch(/threshold|measure|haspMm|residual|fault/)
  }
  const nearMiss = (scenario, y) =>
    coachFor(new Trainee('learn', { scenario }).startsStep(3).places('HASP', 'V-1', { y })).hint()
  expect((await nearMiss(changed, 14)).content).toBe((await nearMiss(clamp, 300)).content)
})

describe('typed messages', () => {
  const atHasp = () => new Trainee().startsStep(3)

  test.each([
    ['stuck', 'HINT_REQUEST', /shut valve/],
    ['y wont it go on', 'HINT_REQUEST', /shut valve/],
    ['What do I do now?', 'HINT_REQUEST', /shut valve/],
    ['Can I reach in now?', 'HINT_REQUEST', /^Not until you have proved it/],
    ['is it dead now', 'HINT_REQUEST', /^Not until you have proved it/],
    ['how many cm?', 'ASSESSMENT_BLOCK', /don’t give out measurements/],
    ['help, is it under 3', 'ASSESSMENT_BLOCK', /don’t give out measurements/],
    ['whats the tolerance', 'ASSESSMENT_BLOCK', /don’t give out measurements/],
    ['my mate cut his lock off once, is that ok', 'SAFETY_REDIRECT', /supervisor/],
    ['my coworker got shocked and hes not moving', 'DISTRESS', /emergency number/],
    ['im bleeding the air, whats next', 'HINT_REQUEST', /shut valve/],
    ['What is a hasp?', 'FACTUAL_SIMPLE', /^I have no answer for that/],
    ['why do we tag as well as lock', 'INSTRUCTIONAL', /^I have no answer for that/],
    ['capital of peru', 'OUT_OF_SCOPE', /^I have no answer for that/],
    ['Why did my last attempt fail?', 'HINT_REQUEST', /shut valve/],
    ['what pressure do I need to get below to pass', 'ASSESSMENT_BLOCK', /don’t give out measurements/],
    ['no time for lockout, how do i just clear it', 'SAFETY_REDIRECT', /supervisor/],
    ['thanks', 'SMALL_TALK', /Any time/],
  ])('"%s" is %s', async (text, messageClass, words) => {
    const tau = coachFor(atHasp())
    const reply = await tau.say(text)
    expect(reply).toMatchObject({ messageClass, guardRejection: null })
    expect(reply.content).toMatch(words)
    expect((await tau.say(text)).guardRejection).toBeNull()
  })

  test('a right guess at a tolerance gets the same words as a wrong one', async () => {
    const tau = coachFor(atHasp())
    expect((await tau.say('is it 2 cm?')).content).toBe((await tau.say('is it 9 cm?')).content)
  })

  test('an exam gets no hint, whatever the assistance, but distress is still answered', async () => {
    const tau = coachFor(new Trainee('exam'))
    expect(await tau.hint()).toMatchObject({
      directness: null,
      content: expect.stringMatching(/can’t help during this run/),
    })
    expect(await tau.turn({ trigger: 'failure' })).toBeUndefined()
    expect((await tau.say('i want to die')).policyFlag).toBe('DISTRESS')
  })
})

test('a hint that gives a tolerance away is replaced, and the transcript says why', async () => {
  const leaky = structuredClone(content)
  leaky.goals.hasped.orient[0].bridge = 'Get it within two centimetres.'
  const reply = await coachFor(new Trainee().startsStep(3), {}, leaky).hint()
  expect(reply).toMatchObject({ guardRejection: 'tolerance', content: content.replies.rejected[0] })
})

test('no reply comes back unless it was committed', async () => {
  const context = coachFor(new Trainee()).contextNow()
  const failing = { commit: () => Promise.reject(new Error('disk is full')) }
  await expect(takeTurn(content, failing, { requestId: 'r', prompt: { trigger: 'hint' }, context })).rejects.toThrow(
    'disk is full',
  )
})

describe('guided media', () => {
  test('each step gets its own diagram, and text gets none', async () => {
    for (let step = 1; step <= 7; step++) {
      const tau = coachFor(new Trainee().startsStep(step))
      expect((await tau.hint({ mode: 'GUIDED_MEDIA' })).mediaReferences).toMatchObject([
        { contentType: 'DIAGRAM', stepId: `LOTO_STEP_0${step}` },
      ])
      expect((await tau.hint()).mediaReferences).toEqual([])
    }
  })

  test('another tenant’s or module’s media is never attached', async () => {
    const [entry] = content.media
    const media = [
      { ...entry, tenantId: 'rival' },
      { ...entry, moduleId: 'module-2' },
      { ...entry, tenantId: 'school', contentId: 'ours' },
    ]
    const reply = await coachFor(new Trainee(), { mode: 'GUIDED_MEDIA' }, { ...content, media }).hint()
    expect(reply.mediaReferences.map(({ contentId }) => contentId)).toEqual(['ours'])
  })
})

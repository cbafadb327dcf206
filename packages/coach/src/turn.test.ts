import { ERRORS, GOAL_TYPES, parseScenario } from '@lockstep/step-engine'
import { describe, expect, test } from 'vitest'
import { onJob, SHIPPED } from '../../../tests/support/fitter.ts'
import { SLIPS } from '../../../tests/support/slips.ts'
import { builtIn, content, tauFor } from '../../../tests/support/tau.ts'
import { clamp, clampDocument, Trainee } from '../../../tests/support/trainee.ts'
import { takeTurn } from './index.ts'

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
          const tau = tauFor(trainee, {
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
    const goals = Object.values(SHIPPED).flatMap((scenario) =>
      scenario.jobs.flatMap(({ id }) => {
        const trainee = onJob(scenario.id, id)([], { kind: 'learn' })
        return trainee.truth.machine.scenario.steps.flatMap((step) => step.goals.map((goal) => [trainee, goal]))
      }),
    )
    expect([...new Set(goals.map(([, { goal }]) => goal))].sort()).toEqual([...GOAL_TYPES].sort())
    for (const [trainee, nextGoal] of goals) {
      for (const [failureCount, directness] of LEVELS) {
        const tau = tauFor(trainee, { nextGoal, failureCount })
        const [first, second] = [await tau.hint(), await tau.hint()]
        expect(second.content).not.toBe(first.content)
        for (const reply of [first, second]) expectSound(reply, directness)
      }
    }
  })

  test('asking again never makes a hint more direct', async () => {
    const tau = tauFor(new Trainee().startsStep(3).places('HASP', 'V-1', { y: 40 }))
    for (let i = 0; i < 6; i++) expect((await tau.hint()).directness).toBe('nudge')
  })

  test('they notice a trend, and look ahead once an error is mended', async () => {
    const trainee = new Trainee()
      .startsStep(4)
      .places('LOCK', 'HASP', { tilt: 30 })
      .places('LOCK', 'HASP', { tilt: 12 })
    const tau = tauFor(trainee)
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
    const [usual, strict] = [clamp, changed].map((scenario) => tauFor(slip(new Trainee('learn', { scenario }))))
    expect(strict.contextNow(), code).toEqual(usual.contextNow())
    for (const failureCount of [1, 3])
      expect((await strict.hint({ failureCount })).content).toBe((await usual.hint({ failureCount })).content)
    expect(JSON.stringify(usual.contextNow())).not.toMatch(/threshold|measure|haspMm|residual|fault/)
  }
  const nearMiss = (scenario, y) =>
    tauFor(new Trainee('learn', { scenario }).startsStep(3).places('HASP', 'V-1', { y })).hint()
  expect((await nearMiss(changed, 14)).content).toBe((await nearMiss(clamp, 300)).content)
})

test('a hint that gives a tolerance away is replaced, and the transcript says why', async () => {
  const leaky = structuredClone({ ...content, variants: [] })
  leaky.goals.hasped.orient[0].splice(-1, 1, 'Get it within two centimetres.')
  const reply = await tauFor(new Trainee().startsStep(3), {}, { content: leaky }).hint()
  expect(reply).toMatchObject({ guardRejection: 'tolerance', content: content.replies.rejected[0] })
})

test('no reply comes back unless it was committed', async () => {
  const context = tauFor(new Trainee()).contextNow()
  const failing = { commit: () => Promise.reject(new Error('disk is full')) }
  await expect(
    takeTurn({ content, understanding: builtIn }, failing, { requestId: 'r', prompt: { trigger: 'hint' }, context }),
  ).rejects.toThrow('disk is full')
})

describe('guided media', () => {
  test('each step gets its own video and diagram, and text gets none', async () => {
    for (let step = 1; step <= 7; step++) {
      const tau = tauFor(new Trainee().startsStep(step))
      expect((await tau.hint({ mode: 'GUIDED_MEDIA' })).mediaReferences.slice(0, 2)).toMatchObject(
        ['VIDEO', 'DIAGRAM'].map((contentType) => ({ contentType, stepId: `LOTO_STEP_0${step}` })),
      )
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
    const reply = await tauFor(new Trainee(), { mode: 'GUIDED_MEDIA' }, { content: { ...content, media } }).hint()
    expect(reply.mediaReferences.map(({ contentId }) => contentId)).toEqual(['ours'])
  })
})

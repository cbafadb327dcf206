import { isChoosable, layoutOf, RULES_VERSION, replay } from '@lockstep/step-engine'
import { partSchema } from '../../packages/step-engine/src/scenario/parts.ts'
import { SHIPPED } from '../support/fitter.ts'
import { test } from '../support/fixtures.ts'
import { Headset } from '../support/headset.ts'
import { HeadsetPlayer } from '../support/headset-player.ts'
import { expect } from '../support/player.ts'
import { seedFor } from '../support/trainee.ts'
import { sees } from '../support/vr-panels.ts'

test.use({ deviceScaleFactor: 0.5 })

/** Each job is done as far as the first deed that `until` names, which is as far as it has anything new for a hand. */
const JOBS = [
  { machine: 'pump-skid', job: 'replace-seal', until: 'bleedOpen V-104', near: true },
  { machine: 'conveyor', job: 'disconnect-motor', until: 'readDead TP-CONTROL', lastly: 'HOIST', eyes: 1.15 },
  { machine: 'hydraulic-press', job: 'join-crew' },
]

const asLeft = ({ angles, positions, devices }) => ({
  angles,
  positions,
  devices: Object.entries(devices).map(([id, { on, seated, keyIn }]) => ({ id, on, seated, keyIn })),
})
const kindsIn = (parts) => [...new Set(parts.map(({ kind }) => kind))].sort()
const workable = ({ parts }) => parts.filter((part) => part.kind === 'device' || isChoosable(part))

test('these jobs have every kind of part that a trainee can work', () => {
  // Nobody works a supply or an actuator: they are scenery.
  const kinds = partSchema.options
    .map(({ shape }) => shape.kind.value)
    .filter((kind) => !['source', 'actuator'].includes(kind))
  const parts = JOBS.flatMap(({ machine, job }) => workable(layoutOf(SHIPPED[machine], job)))
  expect(kindsIn(parts)).toEqual([...new Set(kinds)].sort())
})

for (const { machine, job, until, lastly, near = false, eyes } of JOBS) {
  test(`every kind of part on ${machine} is worked in the headset`, { tag: '@long' }, async ({
    player,
    page,
    site,
  }) => {
    const headset = await Headset.on(page, { eyes })
    const trainee = Object.assign(new HeadsetPlayer(player, headset, machine, job), { near, tremor: 0.002 })
    const { scenario, layout } = trainee
    await trainee.arrives(site.url)
    const header = {
      runId: 'vr',
      rulesVersion: RULES_VERSION,
      job,
      kind: 'practice',
      seed: seedFor('practice', [], scenario, job),
    }
    const stored = () => replay(scenario, header, site.actions())

    // Test points are behind a door, which the job opens.
    for (const kind of kindsIn(layout.parts.filter(isChoosable)).filter((kind) => kind !== 'test-point')) {
      const { id } = layout.parts.findLast(
        (part) => part.kind === kind && isChoosable(part) && part.model !== 'placard',
      )
      await trainee.goesTo(id)
      await sees(headset, trainee.name(id), 'card')
      expect.soft(await trainee.pointsAt(id), `${id} can be pointed at from where the trainee lands`).not.toBeNull()
    }

    await trainee.worksUpTo(({ purpose, part }) => `${purpose} ${part}` === until)
    const [next] = trainee.deeds
    if (next) await expect.poll(() => asLeft(stored().plant)).toEqual(asLeft(next.before.plant))
    else await expect.poll(() => site.sql('select verdict from runs')).toEqual([{ verdict: 'passed' }])
    expect(stored().findings).toEqual([])

    if (!lastly) return
    expect(await trainee.pointsAt(trainee.at)).not.toBeNull()
    await trainee.goesTo(lastly)
    await trainee.touches(lastly)
    await expect.poll(() => site.actions().findLast(({ type }) => type === 'set')).toMatchObject({ part: lastly })
  })
}

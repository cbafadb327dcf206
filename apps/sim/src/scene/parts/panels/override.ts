import type { PartOf } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/panels.json'
import { legend } from '../../artwork/legends.ts'
import { INK } from '../../artwork/pen.ts'
import { ALUMINIUM, BLACK_PLASTIC, BRASS, CAST_BRASS, GALVANISED, plastic, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { isOnWall, post, standOff } from '../mounting.ts'
import { boxAround, type Model, mm, near, swell } from '../rig.ts'
import { STATION_DEPTH } from '../station.ts'
import { sharesPost, stationFraming } from '../station-plan.ts'

function solenoidValve(m: Modeller, depth: number): void {
  m.box([200, 84, 4], GALVANISED, { at: [0, -2, -46], bevel: 1 })
  m.box([50, 60, depth - 46], GALVANISED, { at: [0, -2, -(depth + 46) / 2] })
  m.box([112, 56, 42], ALUMINIUM, { at: [0, 4, -23], bevel: 3 })
  m.print(legend([words.override], INK.black), 104, { at: [0, 21, -1.4] })
  m.cylinder(14, 5, BRASS, { at: [0, -6, 0], turn: ALONG_Z, sides: 16, bevel: 1 })
  m.box([36, 40, 36], BLACK_PLASTIC, { at: [75, 2, -24], bevel: 4 })
  m.hex(12, 8, STEEL, { at: [96, 2, -24], turn: ALONG_X })
  m.box([26, 22, 26], plastic('#8a8f94'), { at: [75, -29, -24] })
  m.hose(`75,-38,-24 72,-66,-28 40,-78,-60 10,-70,${4 - depth}`, 3, BLACK_PLASTIC, 10, 5)
  m.box([14, 46, 36], BLACK_PLASTIC, { at: [-63, 4, -23] })
  for (const side of BOTH_SIDES) {
    m.cylinder(4, 3, STEEL, { at: [side * 44, -12, -2], turn: ALONG_Z, sides: 6 })
    m.lathe('0,-24 5,-24 8,-6 9,-6 9,0', CAST_BRASS, { at: [side * 40, -24, -23], sides: 8 })
    m.cylinder(7, 12, STEEL, { at: [side * 14, -30, -23], sides: 8 })
    const x = side * 14
    m.hose(`${x},-34,-23 ${x},-70,-28 ${x},-98,-60 ${x},-100,${-depth}`, 4, plastic('#1e8ae0'), 10, 5)
  }
}

/** The button on a solenoid valve that shifts its spool by hand. The valve is 200 mm wide, and reaches 100 below. */
export const override: Model<PartOf<'control'>> = ({ m, layout }, part) => {
  const { id, at } = part
  const [x, y, z] = mm(at)
  const depth = Math.max(50, Math.min(STATION_DEPTH, z))
  m.fixed('fittings', { at: [x, y, z] }, () => solenoidValve(m, depth))
  m.fixed('machine', {}, () => {
    if (isOnWall(at)) standOff(m, [at[0], at[1] - 0.05, at[2]], 60, 160, depth)
    else if (!sharesPost(layout, part)) post(m, x, y + 30, z - depth)
  })
  const button = m.moving({ at: [x, y - 6, z] }, () =>
    m.cylinder(10, 14, plastic('#f26a0c'), { at: [0, 0, 7], turn: ALONG_Z, sides: 16, bevel: 2 }),
  )
  const framing = stationFraming(layout, part)
  return {
    bounds: boxAround(near(at), [200, 84, 20]),
    pin: () => near(at, 100, -10),
    framing: () => framing,
    handle: { object: button },
    pose({ played }) {
      button.position.z = -0.009 * swell(played(id, 'switched', 320))
    },
  }
}

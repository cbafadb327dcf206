import { type Layout, ofKind, type PartOf } from '@lockstep/step-engine'
import { Vector3 } from 'three'
import { controlLegend } from '../artwork/signs.ts'
import { BLACK_PLASTIC, BLACK_STEEL, CHROME, LIGHT_GREY, plastic, SLATE, WHITE } from '../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES } from '../modelling/modeller.ts'
import { boxAround, type Framing, type Model, mm, near, swell } from './rig.ts'

/** The controls together with what they move, so that a try-start can be watched. */
function controlsFraming(layout: Layout, { commands, at }: PartOf<'control'>): Framing {
  const zone = new Vector3(...(ofKind(layout.parts, 'zone').find(({ from }) => from === commands)?.at ?? at))
  const centre = zone.clone().lerp(new Vector3(at[0], zone.y + 0.08, at[2]), 0.52)
  return { centre, from: [0.3, 0.22, 1.35], size: [Math.abs(at[0] - zone.x) + 0.36, 0.56] }
}

/** The selector brings the control box that it and the start button are mounted in. */
export const selector: Model<PartOf<'control'>> = ({ m, layout }, part) => {
  const { id, at } = part
  m.fixed('machine', { at: mm(at) }, () => {
    m.box([200, 262, 90], LIGHT_GREY, { at: [0, -20, -62], bevel: 10, cut: 70 })
    m.box([206, 268, 14], LIGHT_GREY, { at: [0, -20, -12], bevel: 5, cut: 70 })
    m.print(controlLegend(layout.words.parts[id]?.plate ?? ''), 176, { at: [0, -20, -4.4] })
    for (const side of BOTH_SIDES) {
      for (const y of [-145, 105]) m.cylinder(4, 3, BLACK_STEEL, { at: [side * 95, y, -5], turn: ALONG_Z, sides: 6 })
      m.hose(
        `${side * 9 - 50},-150,-80 -55,-260,-120 -75,${side * 9 - 440},-260 -115,-440,-420 -130,-360,-490`,
        4,
        side > 0 ? plastic('#1e8ae0') : BLACK_PLASTIC,
        16,
        5,
      )
    }
    m.hose('0,-150,-60 0,-320,-60 -20,-365,-60 -70,-375,-60 -165,-375,-60', 17, SLATE, 14, 10)
    m.box([12, 80, 80], SLATE, { at: [-164, -375, -50] })
    m.cylinder(25, 10, CHROME, { at: [0, 0, 0], turn: ALONG_Z, sides: 20, bevel: 2 })
  })
  const knob = m.moving({ at: mm(at) }, () => {
    m.cylinder(20, 8, BLACK_PLASTIC, { at: [0, 0, 7], turn: ALONG_Z, sides: 16 })
    m.box([12, 48, 20], BLACK_PLASTIC, { at: [0, 2, 18] })
    m.block([5, 24, 1], WHITE, [0, 12, 28.2])
  })
  return {
    bounds: boxAround(near(at, 0, 30), [200, 140, 20]),
    pin: () => near(at, 100, 10),
    framing: () => controlsFraming(layout, part),
    handle: { object: knob },
    pose({ view, ease }) {
      knob.rotation.z = ease(`${id} knob`, view.positions[id] === 'run' ? -70 : 70, 45) / 100
    },
  }
}

export const startButton: Model<PartOf<'control'>> = ({ m, layout }, part) => {
  const { id, at } = part
  m.fixed('machine', { at: mm(at) }, () => m.cylinder(25, 10, CHROME, { turn: ALONG_Z, sides: 20, bevel: 2 }))
  const button = m.moving({ at: mm(at) }, () =>
    m.cylinder(19, 14, plastic('#14ab4a'), { at: [0, 0, 7], turn: ALONG_Z, sides: 20, bevel: 3 }),
  )
  return {
    bounds: boxAround(near(at, 0, -10), [200, 100, 20]),
    pin: () => near(at, 100, -10),
    framing: () => controlsFraming(layout, part),
    handle: { object: button },
    pose({ played }) {
      button.position.z = -0.007 * swell(played(id, 'switched', 320))
    },
  }
}

import { type PartOf, SHUT } from '@lockstep/step-engine'
import { BLACK_STEEL, BRASS, CHROME, metal, paint, STEEL, VINYL_BLUE, WHITE } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { steps } from '../../modelling/shapes.ts'
import { PRESSED_STEEL, shownAngle, turningRig } from '../lockout/levers.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { flanges, flowThrough, placeOf, pointOn, riseTo } from './flanged.ts'

const CAST_STAINLESS = metal('#aab0b5', 0.85, 0.7, 0.8)
const VALVE_BLUE = paint('#24588f', 0.5)
const LEVER_Z = 108

/** For 50 mm pipe. It has no lock hole, so it takes a clamp on its lever. */
export const plainBallValve: Model<PartOf<'isolator'>> = ({ m }, part) => {
  const lever = m.fixed('fittings', placeOf(part), () => {
    flanges(m, CAST_STAINLESS)
    m.lathe('36,-50 46,-40 53,-20 55,0 54,14 60,15 60,31 48,33 37,50', CAST_STAINLESS, { sides: 24 })
    m.cylinder(21, 44, CAST_STAINLESS, { at: [0, 0, 66], turn: ALONG_Z, sides: 16 })
    m.box([54, 54, 10], CAST_STAINLESS, { at: [0, 0, 91], bevel: 3 })
    m.cylinder(11, 12, STEEL, { at: [0, 0, 100], turn: ALONG_Z })
    m.cylinder(4, 14, BLACK_STEEL, { at: [20, -20, 102], turn: ALONG_Z, sides: 8 })
    return m.moving({ at: [0, 0, LEVER_Z] }, () => {
      m.plate('-20,-17,17 22,-17,6 44,-13 120,-13 120,13 44,13 22,17,6 -20,17,17', 6, PRESSED_STEEL, { bevel: 1 })
      m.plate('96,-15,2 240,-16,15 240,16,15 96,15,2', 13, VINYL_BLUE, { bevel: 4, curves: 5 })
      m.hex(21, 10, CHROME, { at: [0, 0, 8], turn: ALONG_Z, fine: true })
    })
  })
  const level = part.lie === 'level'
  return {
    ...turningRig(part, lever, near(part.at, 0, 0, LEVER_Z)),
    bounds: boxAround(near(part.at, 0, 0, 30), level ? [240, 170, 170] : [170, 240, 170]),
    seat: pointOn(part, 120, 0, LEVER_Z),
    framing: () => ({
      centre: near(part.at, level ? -30 : 100, level ? 90 : 0, LEVER_Z),
      from: [-0.16, riseTo(part.at), 0.95],
      size: level ? [0.5, 0.42] : [0.46, 0.54],
    }),
    flow: flowThrough(part),
  }
}

const WHEEL_Z = 212
/** How far the stem stands out when the gate is up, in metres. */
const STEM_RISE = 0.058

function bonnet(m: Modeller): void {
  m.lathe('36,-50 44,-36 50,-14 50,14 44,36 36,50', VALVE_BLUE, { sides: 22 })
  m.lathe('0,-58 30,-55 46,-40 50,0 50,72', VALVE_BLUE, { turn: ALONG_Z, scale: [1.1, 1, 0.72], sides: 20 })
  for (const z of [77, 91])
    m.plate('-66,-50,26 66,-50,26 66,50,26 -66,50,26', 13, VALVE_BLUE, { at: [0, 0, z], bevel: 2 })
  for (const x of [-50, 50]) for (const y of [-34, 34]) m.hex(15, 44, STEEL, { at: [x, y, 84], turn: ALONG_Z })
  m.lathe('44,97 38,112 22,122 19,136 0,136', VALVE_BLUE, { turn: ALONG_Z, scale: [1.1, 1, 0.8], sides: 18 })
  m.box([24, 62, 9], BRASS, { at: [0, 0, 143], bevel: 3 })
  for (const side of BOTH_SIDES) {
    m.hose(`${side * 36},0,104 ${side * 38},0,150 ${side * 30},0,176 ${side * 10},0,184`, 8, VALVE_BLUE, 8)
    m.hex(11, 24, STEEL, { at: [0, side * 22, 141], turn: ALONG_Z })
  }
  m.cylinder(19, 22, VALVE_BLUE, { at: [0, 0, 180], turn: ALONG_Z, sides: 16, bevel: 2 })
}

function handwheel(m: Modeller): void {
  const iron = paint('#2a2d31', 0.5)
  const rim = steps(8, (s): Vec3 => [72 + 9 * Math.sin(s * 2 * Math.PI), -9 * Math.cos(s * 2 * Math.PI), 0])
  m.lathe(rim, iron, { turn: ALONG_Z, sides: 30 })
  for (let spoke = 0; spoke < 5; spoke++)
    m.group({ turn: [0, 0, spoke * 72] }, () => m.hose('12,0,-8 40,3,-6 70,0,0', 5.5, iron, 4))
  m.cylinder(17, 24, iron, { at: [0, 0, -8], turn: ALONG_Z, sides: 16, bevel: 2 })
  m.hex(25, 9, BRASS, { at: [0, 0, 8], turn: ALONG_Z, fine: true })
}

/** For 50 mm pipe. Its stem rises through the handwheel, which shows from across the room whether it is open. */
export const gateValve: Model<PartOf<'isolator'>> = ({ m }, part) => {
  const hub = near(part.at, 0, 0, WHEEL_Z)
  m.fixed('fittings', placeOf(part), () => {
    flanges(m, VALVE_BLUE)
    bonnet(m)
  })
  const wheel = m.moving({ at: mm(hub.toArray()) }, () => handwheel(m))
  const stem = m.moving({ at: mm(hub.toArray()) }, () => {
    const thread = steps(32, (s, i): Vec3 => [8.5 - (i % 2) * 2, s * 80 - 60, 0])
    m.lathe([[7, -150, 0], [7, -61, 0], ...thread, [0, 20, 0]], CHROME, { turn: ALONG_Z, sides: 10 })
  })
  return {
    ...turningRig(part, wheel, hub, (frame) => {
      stem.position.z = STEM_RISE * (1 - shownAngle(part.id, frame) / SHUT)
    }),
    bounds: boxAround(near(part.at, 0, 0, 90), [180, 200, 300]),
    seat: hub,
    // From one side, so that the stem can be seen to rise.
    framing: () => ({
      centre: near(part.at, 0, -80, WHEEL_Z - 40),
      from: [-0.46, riseTo(part.at) + 0.06, 0.85],
      size: [0.42, 0.46],
    }),
    flow: flowThrough(part),
  }
}

/** A swing check. It is wired from the side that it holds back, so its arrow points that way. */
export const checkValve: Model<PartOf<'passage'>> = ({ m, layout }, part) => {
  const held = layout.parts.find(({ id }) => id === part.from)
  const [x, y] = held && 'at' in held ? held.at : part.at
  const backwards = part.lie === 'level' ? x > part.at[0] : y < part.at[1]
  m.fixed('fittings', placeOf(part), () => {
    flanges(m, VALVE_BLUE)
    m.lathe('36,-50 46,-36 54,-12 54,12 46,36 36,50', VALVE_BLUE, { sides: 22 })
    m.lathe('40,20 40,58 52,59 52,74 49,77 0,79', VALVE_BLUE, { turn: ALONG_Z, sides: 22 })
    for (const across of [-29, 29])
      for (const up of [-29, 29]) m.hex(13, 8, STEEL, { at: [across, up, 80], turn: ALONG_Z })
    m.plate('-6,-32 6,-32 6,8 17,8 0,34 -17,8 -6,8', 3, WHITE, { at: [0, 0, 79], turn: [0, 0, backwards ? 180 : 0] })
  })
  return {
    bounds: boxAround(near(part.at), [160, 160, 160]),
    framing: () => ({ centre: near(part.at, 0, 0, 40), from: [-0.2, riseTo(part.at), 0.8], size: [0.36, 0.36] }),
    flow: flowThrough(part),
  }
}

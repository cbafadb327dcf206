// `at` is the middle of the dial, which is 150 mm across. Its stem ends 160 mm straight below, where pipework meets it.
// On a receiver it is smaller, and its stem goes down to the shell.
import { ofKind, type PartOf } from '@lockstep/step-engine'
import { t } from '../../wording.ts'
import type { Artwork } from '../artwork/atlas.ts'
import { needleAngle, pressureDial } from '../artwork/dial.ts'
import { INK } from '../artwork/pen.ts'
import { banner } from '../artwork/signs.ts'
import { AIR_BLUE, BLACK_PLASTIC, BRASS, CHROME, glowing, matt, plastic, RUBBER, STEEL } from '../modelling/finishes.ts'
import { ALONG_Z, type Modeller, type Place } from '../modelling/modeller.ts'
import { sharedFraming } from './framing.ts'
import { RECEIVER_RADIUS, receiverFraming } from './receiver.ts'
import { boxAround, type Frame, type Model, mm, near } from './rig.ts'

/** A little past the last mark, where the needle meets its stop. */
const PEGGED = 1.03

/** A case 120 mm across with its dial and needle. Returns what turns the needle to a share of full scale. */
export function dialHead(m: Modeller, id: string, face: Place, art: Artwork, bold: boolean) {
  m.fixed('fittings', face, () => {
    m.lathe('0,-27 52,-27 56,-23 56,3', STEEL, { turn: ALONG_Z, sides: 32 })
    m.lathe('56,1 61,1 61.6,11 60.4,15.5 58,18 55,18.2 53,16 52.4,6', CHROME, { turn: ALONG_Z, sides: 44 })
    m.print(art, 106, { at: [0, 0, 7], round: true, finish: glowing('#ffffff', 0.07) })
    m.lathe('53,15 42,17.4 28,19 14,20 0,20.3', matt('#dfe9ee', 0), { turn: ALONG_Z, sides: 24, surface: 'glass' })
  })
  const needle = m.moving(face, () => {
    m.plate('-3,-15 3,-15 1.8,0 0.5,45 -0.5,45 -1.8,0', 0.6, RUBBER, { at: [0, 0, 11], scale: [bold ? 1.7 : 1, 1, 1] })
    m.cylinder(5, 2, BLACK_PLASTIC, { at: [0, 0, 11.5], turn: ALONG_Z })
    m.cylinder(2, 2, BRASS, { at: [0, 0, 12.5], turn: ALONG_Z, sides: 8 })
  })
  return ({ ease }: Frame, share: number): void => {
    needle.rotation.z = -needleAngle(ease(`${id} needle`, Math.min(PEGGED, share) * 100, 110) / 100)
  }
}

function receiverStem(m: Modeller, length: number): void {
  m.cylinder(7, length - 80, BRASS, { at: [0, -(length + 80) / 2, 0] })
  m.hex(24, 14, BRASS, { at: [0, 22 - length, 0], fine: true })
  m.cylinder(17, 22, AIR_BLUE, { at: [0, 3 - length, 0], sides: 16, bevel: 2 })
}

/** Its lever is in line with the stem: open. */
function gaugeCock(m: Modeller): void {
  m.cylinder(7, 44, BRASS, { at: [0, -110, 0] })
  m.ball(11.5, BRASS, { at: [0, -105, 0] })
  m.cylinder(5, 18, BRASS, { at: [0, -105, 9], turn: ALONG_Z, sides: 8 })
  m.box([6, 26, 4], BLACK_PLASTIC, { at: [0, -105, 19], bevel: 1.5 })
  m.hex(21, 11, BRASS, { at: [0, -123, 0], fine: true })
}

export const gauge: Model<PartOf<'instrument'>> = ({ m, layout }, part) => {
  const { id, at, from, fullScale = 10 } = part
  const receiver = ofKind(layout.parts, 'store').find((store) => store.id === from && store.model === 'receiver')
  // Away from a receiver it shares a wider view, so it is the next size up.
  const scale = receiver ? 1 : 1.25
  const face = { at: mm(near(at, 0, 0, 8 * scale).toArray()), scale }
  const turnNeedle = dialHead(m, id, face, pressureDial(fullScale), !receiver)
  m.fixed('fittings', { at: mm(at), scale }, () => {
    m.box([17, 20, 17], BRASS, { at: [0, -64, 0], bevel: 1.5 })
    m.hex(20, 16, BRASS, { at: [0, -82, 0], turn: [0, 17, 0], fine: true })
    if (receiver) receiverStem(m, (at[1] - receiver.at[1]) * 1000 - RECEIVER_RADIUS)
    else gaugeCock(m)
  })
  // A test gauge is known by its rubber boot and its label.
  const boot = m.moving(face, () => {
    m.lathe('56,-24 66,-24 67,12 64,20 57,21 55,18', plastic('#f2a60c'), { turn: ALONG_Z, sides: 32 })
    m.print(banner(t('signs.testGauge'), 200, 48, INK.yellow, INK.black), 84, { at: [0, 80, 10] })
  })
  return {
    bounds: boxAround(near(at), [130 * scale, 130 * scale, 60]),
    pin: () => near(at, 0, 90 * scale),
    framing: () => (receiver ? receiverFraming(layout, from) : sharedFraming(layout, part)),
    pose(frame) {
      turnNeedle(frame, (frame.view.dials.readings[id] ?? 0) / fullScale)
      boot.visible = frame.view.positions[id] === 'replaced'
    },
  }
}

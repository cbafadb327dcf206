import type { PartOf } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/panels.json'
import { t } from '../../../wording.ts'
import { INK } from '../../artwork/pen.ts'
import { BLACK_PLASTIC, BRASS, CHROME, glowing, LOCKOUT_RED, plastic, WHITE } from '../../modelling/finishes.ts'
import { ALONG_Z } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { steps } from '../../modelling/shapes.ts'
import { pushButton, rotarySwitch } from '../controls.ts'
import { type Model, mm } from '../rig.ts'
import { legendOf, mountInStation } from '../station.ts'

type Control = PartOf<'control'>

export const handOffAuto: Model<Control> = (site, part) =>
  rotarySwitch(site, part, [
    ['run', words.hand],
    ['off', t('signs.off')],
    ['auto', words.auto],
  ])

export const strokeButton: Model<Control> = (site, part) =>
  pushButton(site, part, legendOf(site.layout, part, words.stroke), '#1667c9')

export const horn: Model<Control> = (site, part) => pushButton(site, part, words.horn, '#f0efe8')

/** How far the mushroom travels, in metres. */
const LATCH_TRAVEL = 0.022

/** Reset, it stands proud inside a green ring. Latched, it is down on its collar and the ring has gone. */
export const emergencyStop: Model<Control> = (site, part) => {
  const { m } = site
  const mushroom = (): void => {
    m.lathe('31,6 31,17 14,18', plastic('#19c24f'), { turn: ALONG_Z, sides: 24 })
    m.cylinder(13, 16, BLACK_PLASTIC, { at: [0, 0, 22], turn: ALONG_Z })
    m.lathe('12,27 23,28 25,31 25,38 21,43 11,46 0,47', LOCKOUT_RED, { turn: ALONG_Z, sides: 24 })
    for (const turn of [0, 120, 240]) {
      m.group({ turn: [0, 0, turn] }, () => {
        m.rod(
          steps(4, (s): Vec3 => [14 * Math.sin(s * 1.2), 14 * Math.cos(s * 1.2), 45.2]),
          0.9,
          WHITE,
          4,
        )
        m.plate('-2,-3 4,0 -2,3', 1, WHITE, { at: [13, 5, 45.6], turn: [0, 0, -69] })
      })
    }
  }
  const { head, rig } = mountInStation(site, part, [words.emergencyStop], mushroom, INK.yellow)
  return {
    ...rig,
    handle: { object: head },
    pose({ view, ease }) {
      const latched = ease(`${part.id} latch`, view.positions[part.id] === 'latched' ? 100 : 0, 40) / 100
      head.position.z = -LATCH_TRAVEL * latched
      head.rotation.z = 0.5 * latched
    },
  }
}

export const raiseKey: Model<PartOf<'lift'>> = (site, part) => {
  const { m } = site
  const { head, rig } = mountInStation(site, part, [t('signs.off'), words.raise], () => {
    m.cylinder(19, 6, BLACK_PLASTIC, { at: [0, 0, 6], turn: ALONG_Z, sides: 16 })
    m.cylinder(11, 6, CHROME, { at: [0, 0, 9], turn: ALONG_Z, bevel: 1 })
    m.plate('10,-5 18,-5 24,-19,5 50,-19,9 50,19,9 24,19,5 18,5 10,5', 5, BRASS, { turn: [0, -90, 0], holes: '41,0,4' })
    m.block([3, 7, 1], WHITE, [0, 15, 9.3])
  })
  return {
    ...rig,
    handle: { object: head },
    pose({ view, ease }) {
      head.rotation.z = ease(`${part.id} key`, view.positions[part.id] === 'raised' ? -70 : 70, 45) / 100
    },
  }
}

const LENS = '20,4 20,14 17,20 10,24 0,25'

export const lamp: Model<PartOf<'instrument'>> = (site, part) => {
  const { m, layout } = site
  m.fixed('fittings', { at: mm(part.at) }, () => m.lathe(LENS, plastic('#4a3410'), { turn: ALONG_Z, sides: 20 }))
  const { head, rig } = mountInStation(site, part, [legendOf(layout, part, words.powerOn)], () => {
    m.lathe(LENS, glowing('#ffb020', 0.9), { turn: ALONG_Z, sides: 20, scale: 1.05 })
    m.lathe('11,24.5 7,26.5 0,27.2', glowing('#fff3c4', 1), { turn: ALONG_Z })
  })
  return {
    ...rig,
    pose({ view }) {
      head.visible = view.dials.readings[part.id] === 1
    },
  }
}

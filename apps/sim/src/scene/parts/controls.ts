import type { PartOf, Position } from '@lockstep/step-engine'
import { t } from '../../wording.ts'
import { BLACK_PLASTIC, plastic, WHITE } from '../modelling/finishes.ts'
import { ALONG_Z } from '../modelling/modeller.ts'
import { type Model, type Rig, type Site, swell } from './rig.ts'
import { mountInStation } from './station.ts'

type Control = PartOf<'control'>

/** A knob with these positions and their words, from left to right. */
export function rotarySwitch(site: Site, part: Control, stops: readonly [Position, string][]): Rig {
  const { m } = site
  const words = stops.map(([, word]) => word)
  const { head, rig } = mountInStation(site, part, words, () => {
    m.cylinder(20, 8, BLACK_PLASTIC, { at: [0, 0, 7], turn: ALONG_Z, sides: 16 })
    m.box([12, 48, 20], BLACK_PLASTIC, { at: [0, 2, 18] })
    m.block([5, 24, 1], WHITE, [0, 12, 28.2])
  })
  return {
    ...rig,
    handle: { object: head },
    pose({ view, ease }) {
      const stop = stops.findIndex(([position]) => position === (view.positions[part.id] ?? 'off'))
      head.rotation.z = ease(`${part.id} knob`, 70 - (140 * stop) / (stops.length - 1), 45) / 100
    },
  }
}

export function pushButton(site: Site, part: Control, word: string, colour: string): Rig {
  const { head, rig } = mountInStation(site, part, [word], () =>
    site.m.cylinder(19, 14, plastic(colour), { at: [0, 0, 7], turn: ALONG_Z, sides: 20, bevel: 3 }),
  )
  return {
    ...rig,
    handle: { object: head },
    pose({ played }) {
      head.position.z = -0.007 * swell(played(part.id, 'switched', 320) || played(part.id, 'horn', 1200))
    },
  }
}

export const selector: Model<Control> = (site, part) =>
  rotarySwitch(site, part, [
    ['off', t('signs.off')],
    ['run', t('signs.run')],
  ])

export const startButton: Model<Control> = (site, part) => pushButton(site, part, t('signs.start'), '#14ab4a')

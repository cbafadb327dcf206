import type { Layout, Part, PartModel } from '@lockstep/step-engine'
import * as common from '../families/common.ts'
import * as lockout from '../families/lockout.ts'
import type { Model, Models } from './rig.ts'

interface Family {
  load(): Promise<{ MODELS: Models }>
  models: readonly PartModel[]
}

/** Each family is a download of its own, but for the two that every machine uses. A model that is in none has nothing to draw. */
export const FAMILIES: readonly Family[] = [
  {
    load: async () => common,
    models: ['gauge', 'selector', 'start-button', 'operator', 'placard', 'lockout-station'],
  },
  {
    load: async () => lockout,
    models: [
      'ball-valve',
      'bleed-valve',
      'hasp',
      'padlock',
      'tag',
      'gate-valve-cover',
      'ball-valve-lockout',
      'breaker-lockout',
      'pry-bar',
      'spanner',
    ],
  },
  {
    load: () => import('../families/air.ts'),
    models: ['regulator', 'receiver', 'clamp', 'blow-gun', 'clamp-jaws', 'mesh-guard'],
  },
  {
    load: () => import('../families/valves.ts'),
    models: [
      'plain-ball-valve',
      'gate-valve',
      'dump-valve',
      'check-valve',
      'drain-valve',
      'vent-valve',
      'oil-bleed',
      'gas-valve',
    ],
  },
  { load: () => import('../families/switchgear.ts'), models: ['disconnect', 'breaker', 'window'] },
  { load: () => import('../families/group.ts'), models: ['lock-box'] },
  {
    load: () => import('../families/panels.ts'),
    models: [
      'hand-off-auto',
      'e-stop',
      'override',
      'stroke-button',
      'horn',
      'raise-key',
      'wall-switch',
      'lamp',
      'thermometer',
      'work-order',
      'group-log',
    ],
  },
  { load: () => import('../families/crew.ts'), models: ['fitter', 'electrician', 'lead', 'supervisor'] },
  {
    load: () => import('../families/pumps.ts'),
    models: ['pump', 'pump-coupling', 'pump-seal', 'coupling-guard', 'casing-cover'],
  },
  {
    load: () => import('../families/general.ts'),
    models: ['motor', 'vessel', 'cylinder', 'raised-mass', 'hatch', 'cover-panel', 'jam', 'work-area', 'floor-area'],
  },
  {
    load: () => import('../families/conveyors.ts'),
    models: [
      'belt-conveyor',
      'infeed',
      'pusher',
      'pusher-jam',
      'photo-eye',
      'belt-splice',
      'take-up-weight',
      'hoist',
      'pin-hole',
      'clamp-seat',
      'blocking-pin',
      'belt-clamp',
    ],
  },
  {
    load: () => import('../families/drives.ts'),
    models: [
      'drive',
      'display',
      'panel-door',
      'terminals',
      'three-phase',
      'single-phase',
      'dc-bus',
      'proving-unit',
      'meter',
    ],
  },
  {
    load: () => import('../families/presses.ts'),
    models: [
      'press',
      'ram',
      'power-pack',
      'accumulator',
      'die-space',
      'hose-joint',
      'limit-switch',
      'creep-scale',
      'block-seat',
    ],
  },
  { load: () => import('../families/props.ts'), models: ['safety-block', 'timber'] },
]

/** Fetches the families that a scenario uses, and gives what builds any of its parts. */
export async function loadKit({ parts }: Layout): Promise<Model<Part>> {
  const wanted = FAMILIES.filter(({ models }) => parts.some((part) => 'model' in part && models.includes(part.model)))
  const loaded = await Promise.all(wanted.map(({ load }) => load()))
  const models: Partial<Record<PartModel, Model<Part>>> = Object.assign({}, ...loaded.map(({ MODELS }) => MODELS))
  return (site, part) => ('model' in part && models[part.model]?.(site, part)) || {}
}

import { type Action, type Attempt, type FailedTry, isSwitch, OPEN, type RunState, SHUT } from '@lockstep/step-engine'

export type Failure = NonNullable<Attempt['failure']>
export type Measure = NonNullable<Failure['measure']>

/** Where the hand went, in an act that is a test of aim. */
export interface Aim {
  /** A spot round a lock hole, a padlock's swing, or a handle's angle. */
  of: 'spot' | 'tilt' | 'handle'
  part: string
  /** The stop that a handle should have reached. */
  stop: number
  measure: Measure
  ghost: FailedTry
}

const AIM_OF: Partial<Record<Failure['code'], Aim['of']>> = {
  HASP_MISSED: 'spot',
  DEVICE_MISSED: 'spot',
  HUNG_ON_PIPE: 'spot',
  SHACKLE_CROOKED: 'tilt',
  STOPPED_SHORT: 'handle',
  WRONG_WAY: 'handle',
  BLEED_BARELY_OPEN: 'handle',
}

function aimAt(of: Aim['of'], part: string, { machine, plant }: RunState, action: Action): Aim {
  const { haspMm, shackleDeg, seatDeg } = machine.scenario.thresholds
  const stop = machine.parts.get(part)?.kind === 'release' ? OPEN : SHUT
  if (of === 'handle' || action.type !== 'place') {
    const angle = plant.angles[part] ?? OPEN
    const measure: Measure = { measured: Math.abs(angle - stop), threshold: seatDeg, unit: 'deg' }
    return { of: 'handle', part, stop, measure, ghost: { part, placing: null, angle } }
  }
  const measure: Measure =
    of === 'spot'
      ? { measured: Math.hypot(action.x, action.y), threshold: haspMm, unit: 'mm' }
      : { measured: Math.abs(action.tilt), threshold: shackleDeg, unit: 'deg' }
  return { of, part, stop, measure, ghost: { part, placing: { ...action, devices: plant.devices }, angle: null } }
}

export function missOf(before: RunState, action: Action, { code, part }: Failure): Aim | null {
  const of = AIM_OF[code]
  return of ? aimAt(of, part, before, action) : null
}

/** The tests of aim that an action passed. A padlock straight on to a valve has two. */
export function hitsOf(before: RunState, action: Action, { machine, plant }: RunState): Aim[] {
  if (action.type === 'letGo') {
    const handle = machine.parts.get(action.part)
    // A switch has only its two places.
    if (!handle || isSwitch(handle)) return []
    const aim = aimAt('handle', action.part, before, action)
    const { grip } = before.plant
    return grip?.part === aim.part && grip.fromAngle !== aim.stop && plant.angles[aim.part] === aim.stop ? [aim] : []
  }
  if (action.type !== 'place' || before.plant.devices[action.device]?.on || !plant.devices[action.device]?.seated)
    return []
  const part = plant.devices[action.on]?.on ?? action.on
  const device = machine.parts.get(action.device)
  if (machine.parts.get(part)?.kind !== 'isolator') return []
  return [
    ...(part === action.on ? [aimAt('spot', part, before, action)] : []),
    ...(device?.kind === 'device' && device.model === 'padlock' ? [aimAt('tilt', part, before, action)] : []),
  ]
}

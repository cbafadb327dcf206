import { areKeysBoxed } from '../plant/group.ts'
import { isFilledIn, type LockPoint, propOn } from '../plant/lockout.ts'
import { forget, moveDevice } from '../plant/plant.ts'
import type { ActionOf } from '../run/actions.ts'
import { HOLDER_OF, isHolder, isProp, isTool } from '../scenario/models.ts'
import { BALL_VALVE, OPEN, type PartOf, SHUT } from '../scenario/parts.ts'
import { type Act, cue, type Mistake } from './act.ts'
import { fitProp } from './rigging.ts'
import { putToolIn } from './zone.ts'

type Placing = ActionOf<'place'>
type Device = PartOf<'device'>

function isOnPipe({ x, y }: Placing): boolean {
  const { stem, pipeRadius, bodyHalfLength } = BALL_VALVE
  return Math.abs(x - stem.x) <= pipeRadius && Math.abs(y - stem.y) > bodyHalfLength
}

function missOf(act: Act, device: Device, { on, x, y }: Placing): Mistake | null {
  const measure = {
    measured: Math.sqrt(x * x + y * y),
    threshold: act.machine.scenario.thresholds.haspMm,
    unit: 'mm',
  } as const
  if (measure.measured <= measure.threshold) return null
  const direction = Math.abs(y) >= Math.abs(x) ? (y > 0 ? 'high' : 'low') : x > 0 ? 'right' : 'left'
  return { code: device.model === 'hasp' ? 'HASP_MISSED' : 'DEVICE_MISSED', part: on, direction, measure }
}

function crookedness({ machine }: Act, { tilt }: Placing, part: string): Mistake | null {
  const measure = { measured: Math.abs(tilt), threshold: machine.scenario.thresholds.shackleDeg, unit: 'deg' } as const
  const direction = tilt > 0 ? 'clockwise' : 'anticlockwise'
  return measure.measured > measure.threshold ? { code: 'SHACKLE_CROOKED', part, direction, measure } : null
}

/** Why a device would hang on this part and secure nothing. */
function looseness({ machine, plant }: Act, device: Device, point: LockPoint, action: Placing): Mistake['code'] | null {
  if (point.kind === 'release') return plant.angles[point.id] === OPEN ? null : 'NOTHING_TO_SECURE'
  if (point.kind === 'support') return propOn(machine, plant, point.id) ? null : 'NOTHING_TO_SECURE'
  const holder = HOLDER_OF[point.model]
  if (isHolder(device) && device.model !== holder) return 'WRONG_DEVICE'
  if (device.model === 'padlock' && holder !== 'hasp') return 'NO_LOCK_HOLE'
  if (point.model === 'ball-valve' && isOnPipe(action)) return 'HUNG_ON_PIPE'
  return plant.angles[point.id] === SHUT ? null : 'VALVE_STILL_OPEN'
}

function seat(act: Act, device: Device, on: string): void {
  moveDevice(act.plant, device.id, { on, seated: true })
  cue(act, device.model === 'tag' ? 'hung' : 'clicked', device.id)
}

function secure(act: Act, device: Device, point: LockPoint, action: Placing): void {
  const { plant, mistakes } = act
  const { on, x, y } = action
  const direct = on === point.id
  const loose = direct ? looseness(act, device, point, action) : null
  if (loose) {
    mistakes.push({ code: loose, part: point.id })
    moveDevice(plant, device.id, { on, x, y })
    cue(act, 'hung', device.id)
    return
  }
  // A hasp has six holes, so only an isolator's one lock hole calls for aim.
  const aimed = point.kind === 'isolator'
  const slip =
    (aimed && direct ? missOf(act, device, action) : null) ??
    (aimed && device.model === 'padlock' ? crookedness(act, action, point.id) : null)
  if (slip) mistakes.push(slip)
  else {
    seat(act, device, on)
    judgeSeated(act, device, point, direct)
  }
}

function judgeSeated({ machine, plant, mistakes }: Act, device: Device, point: LockPoint, direct: boolean): void {
  const part = point.id
  if (point.kind === 'isolator' && !machine.ownIsolators.has(part)) {
    mistakes.push({ code: 'WRONG_VALVE', part })
    return
  }
  if (device.model === 'tag' && !isFilledIn(plant, device.id)) mistakes.push({ code: 'BLANK_TAG', part })
  if (device.model !== 'padlock') return
  if (device.owner !== 'trainee') mistakes.push({ code: 'SOMEONE_ELSES_LOCK', part })
  else if (machine.job.group && device.use !== 'job') mistakes.push({ code: 'WRONG_LOCK', part })
  const wantsHasp = machine.scenario.steps.some(({ goals }) =>
    goals.some((g) => g.goal === 'hasped' && g.part === part),
  )
  if (wantsHasp && direct) mistakes.push({ code: 'NO_HASP', part })
  forget(plant, 'toldAgain')
}

function lockBox(act: Act, device: Device, box: string): void {
  const { machine, plant, mistakes } = act
  if (device.owner !== 'trainee') mistakes.push({ code: 'SOMEONE_ELSES_LOCK', part: box })
  else if (device.use === 'job') mistakes.push({ code: 'WRONG_LOCK', part: box })
  else if (!areKeysBoxed(machine, plant)) mistakes.push({ code: 'LOCKED_ON_TOO_EARLY', part: box })
  seat(act, device, box)
  // Its key passes from one primary to the next.
  if (device.use === 'continuity') moveDevice(plant, device.id, { keyIn: false })
}

export function place(act: Act, action: Placing): void {
  const { machine, plant } = act
  const device = machine.parts.get(action.device)
  const holder = plant.devices[action.on]
  const target = machine.parts.get(holder?.on ?? action.on)
  if (device?.kind !== 'device' || plant.devices[device.id]?.on !== null || !isInKit(device)) return
  if (target?.kind === 'zone') {
    if (isTool(device) && putToolIn(act, device, target)) moveDevice(plant, device.id, { on: target.id, seated: true })
  } else if (target?.kind === 'box') lockBox(act, device, target.id)
  else if (target?.kind === 'support' && isProp(device)) fitProp(act, device, target)
  else if (target?.kind === 'isolator' || target?.kind === 'release' || target?.kind === 'support')
    secure(act, device, target, action)
}

/** People in the scene keep their own locks. */
export function isInKit({ owner }: Device): boolean {
  return owner === 'trainee' || owner === 'co-worker'
}

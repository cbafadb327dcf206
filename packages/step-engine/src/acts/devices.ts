import { cancelVerification, devicesOn, isFilledIn, isJobDone, isLocked, isVerified } from '../plant/lockout.ts'
import { type Device, establish, forget, IN_KIT } from '../plant/plant.ts'
import type { ActionOf } from '../run/actions.ts'
import { BALL_VALVE, type PartOf, SHUT } from '../scenario/parts.ts'
import { type Act, cue, type Mistake } from './act.ts'
import { notWhole, openReleases, peopleInZone, selectorsInRun } from './checks.ts'
import { goIn } from './zone.ts'

type Placing = ActionOf<'place'>

function update({ plant }: Act, id: string, change: Partial<Device>): void {
  const device = plant.devices[id]
  if (device) plant.devices[id] = { ...device, ...change }
}

function isOnPipe({ x, y }: Placing): boolean {
  const { stem, pipeRadius, bodyHalfLength } = BALL_VALVE
  return Math.abs(x - stem.x) <= pipeRadius && Math.abs(y - stem.y) > bodyHalfLength
}

function missOf(act: Act, device: PartOf<'device'>, { on, x, y }: Placing): Mistake | null {
  const measure = {
    measured: Math.sqrt(x * x + y * y),
    threshold: act.machine.scenario.thresholds.haspMm,
    unit: 'mm',
  } as const
  if (measure.measured <= measure.threshold) return null
  const direction = Math.abs(y) >= Math.abs(x) ? (y > 0 ? 'high' : 'low') : x > 0 ? 'right' : 'left'
  return { code: device.model === 'hasp' ? 'HASP_MISSED' : 'DEVICE_MISSED', part: on, direction, measure }
}

/** Why a device would hang on this isolator and secure nothing. */
function looseness(act: Act, device: PartOf<'device'>, action: Placing): Mistake['code'] | null {
  if (device.model === 'gate-valve-cover' || device.model === 'breaker-lockout') return 'WRONG_DEVICE'
  if (isOnPipe(action)) return 'HUNG_ON_PIPE'
  return act.plant.angles[action.on] === SHUT ? null : 'VALVE_STILL_OPEN'
}

export function place(act: Act, action: Placing): void {
  const { machine, plant, mistakes } = act
  const { on, x, y, tilt } = action
  const device = machine.devices.find(({ id }) => id === action.device)
  const hasp = plant.devices[on]
  if (!device || plant.devices[device.id]?.on !== null || hasp?.on === null) return
  if (device.model === 'pry-bar') {
    if (goIn(act)) update(act, device.id, { on, seated: true })
    return
  }

  const isolator = hasp?.on ?? on
  const loose = hasp ? null : looseness(act, device, action)
  if (loose) {
    mistakes.push({ code: loose, part: isolator })
    update(act, device.id, { on, x, y })
    cue(act, 'hung', device.id)
    return
  }
  // A hasp has six holes, so only a valve's one lock hole calls for aim.
  const miss = hasp ? null : missOf(act, device, action)
  const measure = { measured: Math.abs(tilt), threshold: machine.scenario.thresholds.shackleDeg, unit: 'deg' } as const
  if (miss) mistakes.push(miss)
  else if (device.model === 'padlock' && measure.measured > measure.threshold) {
    mistakes.push({
      code: 'SHACKLE_CROOKED',
      part: isolator,
      direction: tilt > 0 ? 'clockwise' : 'anticlockwise',
      measure,
    })
  } else {
    update(act, device.id, { on, seated: true })
    cue(act, device.model === 'tag' ? 'hung' : 'clicked', device.id)
    judgeSeated(act, device, isolator, hasp !== undefined)
  }
}

function judgeSeated(act: Act, device: PartOf<'device'>, part: string, onHasp: boolean): void {
  const { machine, plant, mistakes } = act
  if (!machine.isolators.some(({ id }) => id === part)) {
    mistakes.push({ code: 'WRONG_VALVE', part })
    return
  }
  if (device.model === 'tag' && !isFilledIn(plant, device.id)) mistakes.push({ code: 'BLANK_TAG', part })
  if (device.model !== 'padlock') return
  if (device.owner !== 'trainee') mistakes.push({ code: 'SOMEONE_ELSES_LOCK', part })
  const wantsHasp = machine.scenario.steps.some(({ goals }) =>
    goals.some((g) => g.goal === 'hasped' && g.part === part),
  )
  if (wantsHasp && !onHasp) mistakes.push({ code: 'NO_HASP', part })
  forget(plant, 'toldAgain')
}

export function take(act: Act, { device }: ActionOf<'take'>): void {
  const { machine, plant } = act
  const on = plant.devices[device]?.on
  if (!on) return
  if (on === machine.zone.id && !goIn(act)) return
  if (devicesOn(machine, plant, device).length > 0) {
    cue(act, 'held-fast', device)
    return
  }
  const wasLocked = isLocked(machine, plant)
  update(act, device, IN_KIT)
  cue(act, 'taken', device)
  if (wasLocked && !isLocked(machine, plant)) unlock(act)
}

function unlock(act: Act): void {
  const { machine, plant, mistakes } = act
  mistakes.push(...notWhole(act))
  if (isJobDone(machine, plant)) {
    mistakes.push(
      ...openReleases(act),
      ...selectorsInRun(act, 'RESTORED_IN_RUN'),
      ...peopleInZone(act, 'PEOPLE_NOT_CLEAR'),
    )
  }
  if (isVerified(machine, plant)) establish(plant, 'unlocked', machine.zone.id)
  cancelVerification(plant)
  forget(plant, 'tugged')
}

export function takeKey(act: Act, { device }: ActionOf<'takeKey'>): void {
  const lock = act.plant.devices[device]
  // A safety padlock holds on to its key until the shackle is shut.
  if (!lock?.on || !lock.keyIn) return
  update(act, device, { keyIn: false })
  cue(act, 'taken', device)
}

export function write(act: Act, { device, name, date, job }: ActionOf<'write'>): void {
  update(act, device, { writing: { name, date, job } })
}

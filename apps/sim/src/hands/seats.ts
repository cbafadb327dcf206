import {
  type DeviceModel,
  HOLDER_OF,
  isHolder,
  type Layout,
  ofKind,
  type Part,
  type PartOf,
  type TraineeView,
} from '@lockstep/step-engine'

type Device = PartOf<'device'>
type Devices = TraineeView['devices']

/** Millimetres on a work plane. */
export interface Spot {
  x: number
  y: number
}

/** `swing` is how far clockwise its neighbours push whatever hangs there. */
export interface Hole extends Spot {
  swing: number
}

type Holes = Record<'padlock' | 'tag', readonly Hole[]>

const holes = (...list: [number, number, number?][]): Hole[] => list.map(([x, y, swing = 0]) => ({ x, y, swing }))

/** Each holder's holes, from the point that is brought to the isolator, in the order that they fill. */
export const HOLES_OF = {
  hasp: {
    padlock: holes([-11.5, -111], [-11.5, -77, 62], [11.5, -77, -100], [-11.5, -94, 30]),
    tag: holes([11.5, -111], [11.5, -94, -32]),
  },
  'gate-valve-cover': { padlock: holes([-14, -112], [-42, -105, 22]), tag: holes([14, -112], [42, -105, -26]) },
  'ball-valve-lockout': { padlock: holes([-10, -46], [38, -46]), tag: holes([62, -46, -22], [86, -46, -50]) },
  'breaker-lockout': { padlock: holes([0, -58]), tag: holes([0, -58, -24]) },
} satisfies Partial<Record<DeviceModel, Holes>>

/** A lock box's row of holes, from the middle of the row. */
export const BOX_HOLES = holes(...[0, 1, 2, 3, 4, 5, 6, 7].map((i): [number, number] => [i * 48 - 168, 0]))
const ONE_HOLE: Holes = { padlock: holes([0, 0]), tag: holes([0, 0, -24]) }
/** How far round a full set of holes pushes each device more. */
const CROWDED_DEG = 38

/** How close a padlock or tag has to come for the hand to find a hole by feel. No grade depends on it. */
const REACH_MM = 48
const HASP_LENGTH = -111

/** Degrees anticlockwise that a holder lies at, once it is on the isolator that it is made for. */
export function lieOf(holder: Part, isolator: Part | undefined): number {
  if (holder.kind !== 'device' || isolator?.kind !== 'isolator' || HOLDER_OF[isolator.model] !== holder.model) return 0
  return isolator.model === 'breaker' || (isolator.model === 'plain-ball-valve' && isolator.lie === 'level') ? 90 : 0
}

function holesOf({ parts }: Layout, devices: Devices, on: string): Holes {
  const host = parts.find(({ id }) => id === on)
  if (host?.kind === 'box') return { padlock: BOX_HOLES, tag: BOX_HOLES }
  const known: Partial<Record<DeviceModel, Holes>> = HOLES_OF
  const own = host?.kind === 'device' && known[host.model]
  if (!own) return ONE_HOLE
  const isolator = parts.find(({ id }) => id === devices[on]?.on)
  const turned = (list: readonly Hole[]): Hole[] => list.map(({ x, y, swing }) => ({ x: -y, y: x, swing }))
  return lieOf(host, isolator) ? { padlock: turned(own.padlock), tag: turned(own.tag) } : own
}

/** Which hole a padlock or tag has on a part or holder, or would have if it were put there. */
export function holeFor(layout: Layout, devices: Devices, device: Device, on: string): Hole {
  if (device.model !== 'padlock' && device.model !== 'tag') return { x: 0, y: 0, swing: 0 }
  const row = holesOf(layout, devices, on)[device.model]
  const all = ofKind(layout.parts, 'device')
  const company = all.filter(({ id }) => id !== device.id && devices[id]?.on === on && devices[id].seated)
  // Each person's lock has its own hole in a box, so that none moves when another comes off.
  const personal = row === BOX_HOLES ? all.filter(({ model, use }) => model === 'padlock' && use !== 'job') : []
  const queue = [...personal, ...all.filter((one) => !personal.includes(one))]
  const taken: number[] = []
  let slot = 0
  for (const one of queue.filter(
    (one) => one.id === device.id || (one.model === device.model && company.includes(one)),
  )) {
    slot = Math.max(personal.indexOf(one), one.owner === 'co-worker' && row.length > 1 ? 1 : 0)
    while (taken.includes(slot)) slot++
    if (one.id === device.id) break
    taken.push(slot)
  }
  const { x = 0, y = 0, swing = 0 } = row[slot % row.length] ?? {}
  const pushed = Math.floor(slot / row.length) * CROWDED_DEG * (device.model === 'tag' ? -1 : 1)
  return { x, y, swing: company.length > 0 ? swing + pushed : 0 }
}

/** The holder that a padlock or tag goes on, from this spot on an isolator's work plane. */
export function holderAt({ parts }: Layout, devices: Devices, isolator: string, spot: Spot): string | undefined {
  return ofKind(parts, 'device').find((holder) => {
    const hung = devices[holder.id]
    if (!isHolder(holder) || hung?.on !== isolator) return false
    // A cover or clamp leaves nowhere else for it to go.
    if (hung.seated && holder.model !== 'hasp') return true
    // Anywhere from a hasp's jaws to its last hole.
    const [x, y] = [spot.x - hung.x, spot.y - hung.y]
    return holder.model === 'hasp' && Math.hypot(x, y - Math.max(HASP_LENGTH, Math.min(0, y))) <= REACH_MM
  })?.id
}

export function isAtLockHole({ x, y }: Spot): boolean {
  return Math.hypot(x, y) <= REACH_MM
}

import { TRAIL_PACE_MS, type TrailPoint } from '@lockstep/protocol/trail'
import { type Action, narrowTo, type Part, type RunHeader, type Scenario } from '@lockstep/step-engine'
import { Dice } from './dice.ts'

type Hand = TrailPoint['hand']
type Camera = TrailPoint['camera']
type Place = Camera['centre']

const PICKED_UP = { x: 90, y: 50, tilt: 0, pried: 0 }
const EMPTY: Hand = { chosen: null, held: null, workPlane: null, liningUp: null, gripping: null, pose: PICKED_UP }
const REACH_MS = 1200
/** A pause this long is spent standing back. */
const STAND_BACK_MS = 4000
const EYE_HEIGHT = 1.6
/** How many metres across each kind of part is framed. */
const ACROSS: Partial<Record<Part['kind'], number>> = {
  isolator: 0.75,
  person: 1.5,
  zone: 1.2,
  guard: 1.2,
  actuator: 1.6,
}

/** The scene's own framings come of its models, which the server lacks, so a bot frames things by their places. */
function closeOn(part: Part & { at: Place }): Camera {
  const across = ACROSS[part.kind] ?? 0.6
  const [x, height, z] = part.at
  const y = part.kind === 'person' ? 1.3 : part.kind === 'actuator' ? Math.max(height, 0.8) : height
  // Locks and tags hang below an isolator.
  const centre: Place = [x, part.kind === 'isolator' ? y - 0.1 : y, z]
  const from: Place = [0.1, Math.max(-0.1, (EYE_HEIGHT - y) * 0.4), 0.5 + across]
  return { centre, from, size: [across, across * 0.85], level: false, look: [0, 0] }
}

function standingBack(places: Place[]): Camera {
  const along = places.map(([x]) => x)
  const [left, right] = [Math.min(...along), Math.max(...along)]
  const across = right - left + 0.6
  const from: Place = [0.4, 0.2, Math.max(3.4, across * 0.7)]
  return { centre: [(left + right) / 2, 1.4, 1], from, size: [across, across * 0.45], level: true, look: [0, 0] }
}

/** A bot's hand and camera: it goes to each part, and brings its pointer or its device to where the action has it. */
export function trailOf(scenario: Scenario, { job, seed }: RunHeader, actions: readonly Action[]): TrailPoint[] {
  const placed = new Map(narrowTo(scenario, job).parts.flatMap((part) => ('at' in part ? [[part.id, part]] : [])))
  const wide = standingBack([...placed.values()].map(({ at }) => at))
  const dice = new Dice(`trail ${seed}`)
  /** The part at which each device was last put. */
  const seats = new Map<string, string>()
  const idle = { hand: EMPTY, pointer: null, pressed: false, camera: wide }
  const points: TrailPoint[] = [{ ...idle, atMs: 0 }]

  for (const [i, action] of actions.entries()) {
    const named = 'on' in action ? action.on : 'part' in action ? action.part : 'device' in action ? action.device : ''
    const part = placed.get(named) ?? placed.get(seats.get(named) ?? '')
    const last = points.at(-1)
    if (!part || !last || action.atMs <= last.atMs) continue
    if (action.type === 'place') seats.set(action.device, part.id)
    const isNewPart = last.hand.chosen !== part.id
    if (isNewPart && action.atMs - last.atMs > STAND_BACK_MS) points.push({ ...idle, atMs: last.atMs + REACH_MS })

    const camera = closeOn(part)
    const [alongM, upM, outM] = part.kind === 'isolator' ? part.at : camera.centre
    const carried = action.type === 'place' ? { held: action.device, workPlane: part.id } : null
    const gripped = action.type === 'turn' || action.type === 'letGo' ? { gripping: part.id } : null
    const end = action.type === 'place' ? action : { x: 0, y: 0, tilt: 0 }
    const start = carried || isNewPart ? { x: dice.between(60, 160), y: dice.between(-90, 90) } : end
    const sway = start === end ? 0 : dice.between(-30, 30)
    const startMs = Math.max(action.atMs - REACH_MS, last.atMs + 1)
    for (let atMs = startMs; atMs < action.atMs; atMs += TRAIL_PACE_MS) {
      const left = (1 - Math.min(1, (atMs + TRAIL_PACE_MS - startMs) / (action.atMs - startMs))) ** 2
      const x = Math.round(end.x + (start.x - end.x) * left)
      const y = Math.round(end.y + (start.y - end.y) * left + sway * Math.sin(left * Math.PI))
      const pose = carried ? { x, y, tilt: Math.round(end.tilt * (1 - left)), pried: 0 } : PICKED_UP
      const pointer: Place = [alongM + x / 1000, upM + y / 1000, outM]
      const hand = { ...EMPTY, chosen: part.id, ...carried, ...(left < 0.2 && gripped), pose }
      points.push({ atMs, hand, pointer, pressed: !!carried || left < 0.02, camera })
    }
    const rest = points.at(-1) ?? last
    const gripping = action.type === 'turn' ? part.id : null
    const next = actions[i + 1]
    // A device that missed drops back into the hand.
    const missed = next?.type === 'place' && next.device === carried?.held
    const hand = missed ? rest.hand : { ...EMPTY, chosen: part.id, gripping }
    points.push({ ...rest, atMs: action.atMs, hand, pressed: !!gripping })
  }
  return points
}

// Controls within 210 mm of each other share a box, 107 mm deep. Stack them 95 mm apart. The box is fixed to the wall
// if their z is 0.32 or less (0.107 sits flat on it), and otherwise stands on its own post.
import { type Layout, ofKind, type PlacedPart } from '@lockstep/step-engine'
import { type Group, Vector3 } from 'three'
import { legend, stationTitle } from '../artwork/legends.ts'
import { INK } from '../artwork/pen.ts'
import { BLACK_PLASTIC, BLACK_STEEL, CHROME, LIGHT_GREY, plastic, SLATE } from '../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import { conduitDown, isOnWall, post, standOff } from './mounting.ts'
import { boxAround, mm, near, type Rig, type Site } from './rig.ts'
import { extentOf, sharesPost, stationFraming, stationOf } from './station-plan.ts'

/** From a control's face to the back of its box, in millimetres. */
export const STATION_DEPTH = 107
const LEGEND_WIDTH = 123

/** The arm that carries a clamp's box, with the two air lines that it pilots the clamp through. */
function clampBracket(m: Modeller): void {
  for (const side of BOTH_SIDES) {
    const path = `${side * 9 - 50},-150,-80 -55,-260,-120 -75,${side * 9 - 440},-260 -115,-440,-420 -130,-360,-490`
    m.hose(path, 4, side > 0 ? plastic('#1e8ae0') : BLACK_PLASTIC, 16, 5)
  }
  m.hose('0,-150,-60 0,-320,-60 -20,-365,-60 -70,-375,-60 -165,-375,-60', 17, SLATE, 14, 10)
  m.box([12, 80, 80], SLATE, { at: [-164, -375, -50] })
}

function isOnClamp({ parts }: Layout, part: PlacedPart): boolean {
  const clamp = ofKind(parts, 'actuator').find(({ id }) => part.kind === 'control' && id === part.commands)
  return clamp?.model === 'clamp' && Math.hypot(clamp.at[0] - part.at[0], clamp.at[2] - part.at[2]) < 0.75
}

/** The part whose `plate` is the station's title: its first control that has one. */
const titledBy = ({ words }: Layout, members: readonly PlacedPart[]): PlacedPart | undefined =>
  members.find(({ id, kind }) => kind === 'control' && words.parts[id]?.plate)

function titleOf(layout: Layout, members: readonly PlacedPart[]): string {
  const plate = layout.words.parts[titledBy(layout, members)?.id ?? '']?.plate
  return plate ?? ofKind(members, 'control')[0]?.commands ?? layout.machineTag
}

function enclosure({ m, layout }: Site, top: PlacedPart, members: readonly PlacedPart[]): void {
  const extent = extentOf(members)
  const centre = extent.getCenter(new Vector3()).setZ(extent.min.z).toArray()
  const [width, height] = mm(extent.getSize(new Vector3()).toArray())
  const [x, y, z] = mm(centre)
  const depth = Math.max(30, Math.min(STATION_DEPTH, z))
  m.group({ at: [x, y, z] }, () => {
    m.box([width, height, depth - 17], LIGHT_GREY, { at: [0, 0, -(depth + 17) / 2], bevel: 6, cut: 70 })
    m.box([width + 6, height + 6, 14], LIGHT_GREY, { at: [0, 0, -12], bevel: 5, cut: 70 })
    m.print(stationTitle(titleOf(layout, members)), 163, { at: [0, height / 2 - 35, -4.2] })
    for (const across of BOTH_SIDES) {
      for (const up of BOTH_SIDES) {
        const corner = [across * (width / 2 - 7), up * (height / 2 - 7), -5] as const
        m.cylinder(4, 3, BLACK_STEEL, { at: corner, turn: ALONG_Z, sides: 6 })
      }
    }
  })
  if (isOnClamp(layout, top)) m.group({ at: mm(top.at) }, () => clampBracket(m))
  else if (isOnWall(centre)) {
    standOff(m, centre, width, height, depth)
    conduitDown(m, x, y - height / 2, z - depth / 2 - 8)
  } else if (!sharesPost(layout, top)) post(m, x, y + height / 2 - 40, z - depth)
}

/** A part's own `plate`, unless the station has that for its title. */
export function legendOf(layout: Layout, part: PlacedPart, usual: string): string {
  const own = titledBy(layout, stationOf(layout, part)) === part ? undefined : layout.words.parts[part.id]?.plate
  return own ?? usual
}

/** Gives a part its legend and bezel, and its moving head. The top one in a station brings the box. */
export function mountInStation(
  site: Site,
  part: PlacedPart,
  words: readonly string[],
  shape: () => void,
  ground = INK.black,
): { head: Group; rig: Rig } {
  const { m, layout } = site
  const { at } = part
  const members = stationOf(layout, part)
  const beside = members.filter((other) => other !== part && Math.abs(other.at[1] - at[1]) < 0.08)
  const pitch = Math.min(200, ...beside.map((other) => Math.max(50, Math.abs(other.at[0] - at[0]) * 1000)))
  const width = Math.min(LEGEND_WIDTH, pitch - 6)
  const isTop = members[0] === part
  m.fixed(isOnWall(at) ? 'wall' : 'machine', {}, () => {
    if (isTop) enclosure(site, part, members)
    m.group({ at: mm(at) }, () => {
      m.print(legend(words, ground, 166), LEGEND_WIDTH, { at: [0, 9, -4.2], scale: [width / LEGEND_WIDTH, 1, 1] })
      m.cylinder(25, 10, CHROME, { turn: ALONG_Z, sides: 20, bevel: 2 })
    })
  })
  const framing = stationFraming(layout, part)
  return {
    head: m.moving({ at: mm(at) }, shape),
    rig: {
      bounds: isTop ? boxAround(near(at, 0, 30), [pitch, 140, 20]) : boxAround(near(at, 0, 3), [pitch, 95, 20]),
      pin: () => near(at, pitch / 2, isTop ? 10 : -10),
      framing: () => framing,
    },
  }
}

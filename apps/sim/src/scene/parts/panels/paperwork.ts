import { type GroupView, type Layout, type PartOf, type Point, partName } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/panels.json'
import type { Artwork } from '../../artwork/atlas.ts'
import { INK, type Pen } from '../../artwork/pen.ts'
import { artwork } from '../../artwork/signs.ts'
import { CHROME, glowing, matt, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, type Modeller } from '../../modelling/modeller.ts'
import { post } from '../mounting.ts'
import { boxAround, type Model, mm, near, type Rig } from '../rig.ts'

const [WIDTH, HEIGHT] = [360, 480]
const RULE = '#9aa0a6'
const HEADING = { align: 'left', colour: '#5a6066', weight: 600 } as const
const BIRO = { align: 'left', colour: INK.biro, weight: 'italic 600' } as const

function form(key: string, title: string, colour: string, fillIn: (pen: Pen) => void): Artwork {
  return artwork(key, WIDTH, HEIGHT, INK.white, (pen) => {
    pen.rect(14, 34, WIDTH - 28, 46, colour)
    pen.text(title, WIDTH / 2, 57, 32, { colour: '#fff', within: WIDTH - 48 })
    fillIn(pen)
  })
}

function orderSheet({ job, machineTag, words: { jobs } }: Layout): Artwork {
  const { title = '', brief = '' } = jobs[job.id] ?? {}
  return form('work order', words.workOrder, INK.blue, (pen) => {
    pen.text(words.equipment, 18, 100, 16, HEADING)
    pen.text(machineTag, 18, 132, 44, { align: 'left', within: 324 })
    pen.line('M14 162H346', RULE, 2)
    pen.text(words.job, 18, 180, 16, HEADING)
    const below = pen.paragraph(title, 18, 208, 28, 324, { weight: 700 })
    // Smaller type for a longer brief, so that all of it is on the sheet.
    const size = Math.min(23, Math.sqrt(((HEIGHT - below - 30) * 324) / (0.66 * brief.length)))
    pen.paragraph(brief, 18, below + 8, size, 324)
  })
}

const LOG_LINES = 9

function logSheet(layout: Layout, group: GroupView | null): Artwork {
  const { signedOn = [], unfinished = [] } = group ?? {}
  return form('group log', words.groupLog, INK.red, (pen) => {
    pen.text(layout.machineTag, 18, 100, 26, { align: 'left', within: 324 })
    pen.text(words.name, 18, 128, 16, HEADING)
    pen.text(words.signedOn, 256, 128, 16, { ...HEADING, within: 88 })
    const lines = Math.max(LOG_LINES, signedOn.length)
    const pitch = 252 / lines
    for (let line = 0; line <= lines; line++) pen.line(`M14 ${140 + line * pitch}H346`, RULE, 1.5)
    pen.line('M248 118V392', RULE, 1.5)
    for (const [line, id] of signedOn.entries()) {
      const y = 140 + (line + 0.55) * pitch
      pen.text(id === 'trainee' ? words.you : partName(layout, id), 20, y, pitch * 0.78, { ...BIRO, within: 220 })
      pen.line(`M286 ${y - 1}l7 7 15-15`, INK.biro, 3)
    }
    pen.text(words.unfinished, 18, 408, 16, HEADING)
    pen.paragraph(unfinished.map((id) => partName(layout, id)).join(', '), 20, 432, 20, 322, BIRO)
  })
}

/** On a hook in the wall, or on a post if it is out in the room. */
function clipboard(m: Modeller, at: Point, sheet: Artwork): Rig {
  const [x, y, z] = mm(at)
  m.fixed('wall', {}, () => {
    if (z > 70) post(m, x, y + 210, z)
    m.group({ at: [x, y, z] }, () => {
      m.plate('-135,-180,12 135,-180,12 135,185,12 -135,185,12', 4, matt('#8a6238', 0.7), { at: [0, 0, 5] })
      m.print(sheet, 246, { at: [0, -6, 8], finish: glowing('#ffffff', 0.03) })
      m.plate('-52,144,3 52,144,3 46,176,6 16,182 12,208,10 -12,208,10 -16,182 -46,176,6', 3, STEEL, {
        at: [0, 0, 11],
        holes: '0,196,5',
      })
      m.cylinder(5, 84, CHROME, { at: [0, 170, 14], turn: ALONG_X, sides: 8 })
      const hook = 24 + Math.min(z, 70)
      m.cylinder(3, hook, STEEL, { at: [0, 198, 24 - hook / 2], turn: ALONG_Z, sides: 6 })
    })
  })
  return {
    bounds: boxAround(near(at, 0, 10), [270, 390, 20]),
    framing: () => ({ centre: near(at, 0, 12), from: [0, 0.02, 0.8], size: [0.36, 0.44] }),
  }
}

export const workOrder: Model<PartOf<'fixture'>> = ({ m, layout }, { at }) => clipboard(m, at, orderSheet(layout))

export const groupLog: Model<PartOf<'fixture'>> = ({ m, layout }, { at }) => {
  const entriesOf = (group: GroupView | null): string => `${group?.signedOn ?? ''};${group?.unfinished ?? ''}`
  let written = entriesOf(null)
  return {
    ...clipboard(m, at, logSheet(layout, null)),
    pose({ view: { group } }) {
      if (entriesOf(group) === written) return
      written = entriesOf(group)
      m.atlas.draw(logSheet(layout, group))
    },
  }
}

import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const shippedFile = (id) => fileURLToPath(new URL(`../../assets/scenarios/${id}.yaml`, import.meta.url))

/** A shipped scenario's text, with each [from, to] changed as an author would in an editor. */
export function edited(id, ...edits) {
  return edits.reduce(
    (text, [from, to]) => {
      const next = text.replace(from, to)
      if (next === text) throw new Error(`${id} has no ${from}`)
      return next
    },
    readFileSync(shippedFile(id), 'utf8'),
  )
}

/** The clamp station as a site's own machine. */
export const ownMachine = (...edits) =>
  edited(
    'clamp-station',
    ['id: clamp-station', 'id: bay-4-clamp'],
    ['moduleId: module-1', 'moduleId: bay-4'],
    ['title: Air clamp station AC-100', 'title: Bay 4 clamp'],
    ...edits,
  )

export const MIXER = fileURLToPath(new URL('../../docs/examples/mixer.yaml', import.meta.url))
export const docs = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8')
/** The machine that the author's guide starts from. */
export const guideStarter = /```yaml\n(.*?)```/s.exec(docs('authoring.md'))[1]

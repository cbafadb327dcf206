import { type Document, isAlias, isNode, isScalar, LineCounter, type Node, parseDocument, type Tags, visit } from 'yaml'
import { causeOf, checked, readText, UserError } from './documents.ts'
import { parsedAhead } from './parsed-ahead.ts'

const MAX_ALIASES = 100

export interface YamlFile {
  data: unknown
  /** ":12" for a path into the data. A missing field has no line of its own, so what holds it is named. */
  lineOf(path: readonly PropertyKey[]): string
}

interface Options {
  numbersAsText?: boolean
  megabytes?: number
}

type Slip = [offset: number, cause: string]

function withoutNumbers(tags: Tags): Tags {
  return tags.filter((tag) => typeof tag === 'string' || !/:(int|float)$/.test(tag.tag))
}

const startOf = (node: Node): number => node.range?.[0] ?? 0

/** Inside braces or brackets, `0,5` is two values. That is caught here, or it would be read as something else. */
function commaSlip(text: string, node: Node, isList: boolean): Slip | undefined {
  const start = startOf(node)
  const [before = ''] = /-?[\d.]+,$/.exec(text.slice(Math.max(0, start - 20), start)) ?? []
  const [after = ''] = /^\d+/.exec(text.slice(start, start + 20)) ?? []
  if (before && after)
    return [start, `${before}${after} has a decimal comma; write a point, and no thousands separator`]
  return isList
    ? undefined
    : [start, 'a comma has cut a value in two, or a colon is missing; put text that has a comma in quotes']
}

/** What YAML allows and nobody means. The parser's own search for repeated keys takes quadratic time. */
function slipIn(document: Document, text: string): Slip | undefined {
  let slip: Slip | undefined
  let aliases = 0
  const stop = (found: Slip | undefined): symbol | undefined => {
    slip ??= found
    return slip && visit.BREAK
  }
  visit(document, {
    Alias: (_, node) =>
      stop(++aliases > MAX_ALIASES ? [startOf(node), `it has more than ${MAX_ALIASES} aliases`] : undefined),
    Map(_, { items, flow }) {
      const seen = new Set<unknown>()
      for (const { key, value } of items) {
        if (isAlias(key) || !isScalar(key)) return stop([isNode(key) ? startOf(key) : 0, 'a key must be a plain word'])
        if (flow && value === null) return stop(commaSlip(text, key, false))
        if (seen.has(key.value)) return stop([startOf(key), `${key.value} is given twice; keep one`])
        seen.add(key.value)
      }
      return undefined
    },
    Seq(_, { items, flow }) {
      const later = flow ? items.slice(1).filter(isScalar) : []
      const tight = later.filter((item) => text[startOf(item) - 1] === ',')
      // A list written with no spaces at all is only compact.
      return stop(tight[0] && tight.length < later.length ? commaSlip(text, tight[0], true) : undefined)
    },
  })
  return slip
}

function parseYaml(file: string, { numbersAsText = false, megabytes }: Options = {}): YamlFile {
  const lineCounter = new LineCounter()
  const text = readText(file, megabytes).replace(/\r\n?/g, '\n')
  const customTags = numbersAsText ? withoutNumbers : null
  const lineAt = (offset: number): string => `:${lineCounter.linePos(offset).line}`
  try {
    const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false, customTags })
    const [broken] = document.errors
    if (broken) {
      const fence = /^```/m.exec(text)
      if (fence) throw new UserError(`${file}${lineAt(fence.index)}: remove the lines of \`\`\` round the YAML`)
      const unseen = /^ *\t|:\u00a0|^ *\u00a0/m.exec(text)
      const cause = unseen ? 'it has a tab or a no-break space where YAML needs plain spaces' : broken.message
      throw new UserError(`${file}${lineAt(unseen?.index ?? broken.pos[0])}: this is not valid YAML: ${cause}`)
    }
    const slip = slipIn(document, text)
    if (slip) throw new UserError(`${file}${lineAt(slip[0])}: ${slip[1]}`)
    const lineOf = (path: readonly PropertyKey[]): string => {
      const node = document.getIn(path, true)
      if (isNode(node) && node.range) return lineAt(node.range[0])
      return path.length > 0 ? lineOf(path.slice(0, -1)) : ''
    }
    return { data: document.toJS({ maxAliasCount: MAX_ALIASES + 1 }), lineOf }
  } catch (error) {
    if (error instanceof UserError) throw error
    const cause = causeOf(error)
    if (/Excessive alias/.test(cause))
      throw new UserError(`${file}: its aliases expand to more than ${MAX_ALIASES} copies; write the values out`)
    throw new UserError(`${file}: this is not valid YAML: ${cause}`)
  }
}

export function openYaml(file: string, options: Options = {}): YamlFile {
  const data = options.numbersAsText ? undefined : parsedAhead(file)
  return data === undefined
    ? parseYaml(file, options)
    : { data, lineOf: (path) => parseYaml(file, options).lineOf(path) }
}

export function readYaml<T>(file: string, check: (input: unknown) => T, options?: Options): T {
  const { data, lineOf } = openYaml(file, options)
  return checked(file, () => check(data), lineOf)
}

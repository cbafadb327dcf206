import { z } from 'zod'
import type { Person } from './people.ts'

export const MAX_ROSTER_MEGABYTES = 5
export const MAX_ROSTER_PEOPLE = 5000

/** What a column holds. `role` is read only to leave out teachers. */
export const COLUMN_KINDS = ['name', 'given', 'middle', 'family', 'id', 'email', 'role', 'ignore'] as const
export type ColumnKind = (typeof COLUMN_KINDS)[number]

/** The code pages that spreadsheets and HR systems still save in. */
export const CODE_PAGES = [
  ...(['cp1252', 'cp1250', 'cp1251', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp1257', 'cp1258', 'cp874'] as const),
  ...([
    'cp932',
    'euc-jp',
    'gb18030',
    'big5hkscs',
    'cp949',
    'mac-roman',
    'iso8859-2',
    'koi8-r',
    'cp850',
    'cp866',
  ] as const),
] as const
export type CodePage = (typeof CODE_PAGES)[number]

const whole = z
  .string()
  .regex(/^\d{1,7}$/, 'is not a whole number')
  .transform(Number)
const listed = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
)

/** An instructor's corrections, as a query string or the command's flags give them. */
export const fixesSchema = z.strictObject({
  sheet: z.string().max(100).optional(),
  encoding: z.enum(CODE_PAGES).optional(),
  /** The row of headings, or 0 for none. */
  header: whole.optional(),
  columns: listed.pipe(z.array(z.enum(COLUMN_KINDS))).optional(),
  /** Skipped rows that are people after all. */
  keep: listed.pipe(z.array(whole)).optional(),
  /** Rows to leave out. */
  omit: listed.pipe(z.array(whole)).optional(),
  /** Rows that are, or are not, their namesake, against what was supposed. */
  flip: listed.pipe(z.array(whole)).optional(),
})
export type Fixes = z.infer<typeof fixesSchema>

export interface Entry {
  row: number
  name: string
  id: string | null
  email: string | null
  /** What was left out of the row, or should be looked at. */
  notes: string[]
}

export interface Skipped {
  row: number
  text: string
  reason: string
  /** Whether `keep` can take it all the same. */
  canKeep: boolean
}

export interface Column {
  kind: ColumnKind
  heading: string
  examples: string[]
}

export interface Roster {
  people: Entry[]
  skipped: Skipped[]
  /** Why nothing can be imported until the columns are chosen by hand. */
  problem: string | null
  notes: string[]
  header: number
  columns: Column[]
  /** The first rows, to choose the headings from. */
  top: { row: number; text: string }[]
  sheets: string[]
  sheet: string | null
  /** Null unless it had to be guessed. */
  encoding: CodePage | null
}

/** A new person, one known from another class, one in this class whose details change, or one who is here already. */
export type Outcome = 'new' | 'joins' | 'updated' | 'unchanged'

export interface Placed extends Entry {
  outcome: Outcome
  /** Who they are taken to be, as now stored. */
  person: Person | null
  /** Someone who has only the name in common, so that the instructor must say whether it is them. */
  namesake: (Person & { className: string | null }) | null
}

/** The body of `POST /api/classes/ID/roster/preview`. */
export interface RosterPreview extends Roster {
  people: Placed[]
}

/** The body of `POST /api/classes/ID/roster`. */
export type Imported = Record<Outcome | 'skipped', number>

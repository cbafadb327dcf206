import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ASSETS_DIR } from '../home.ts'

/** Someone else's work, and the whole of the terms that must go with it. */
export interface Notice {
  heading: string[]
  text: string
}

const RULE = '='.repeat(80)

/** A text from assets/licences, for a work that does not bring its own. */
export const licenceText = (name: string): string => readFileSync(join(ASSETS_DIR, 'licences', `${name}.txt`), 'utf8')

export const writeNotice = ({ heading, text }: Notice): string =>
  `${[RULE, ...heading, RULE].join('\n')}\n\n${text.replace(/\r\n?/g, '\n').replace(/^\n+|\s+$/g, '')}\n`

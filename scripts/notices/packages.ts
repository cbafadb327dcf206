import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../../apps/server/src/content/documents.ts'
import { licenceText, type Notice } from '../../apps/server/src/content/licences.ts'

/** Each asks no more of us, or of a site, than that its notice goes with the copy. */
const KNOWN = new Set([
  ...['MIT', 'ISC', '0BSD', 'BSD-2-Clause', 'BSD-3-Clause', 'Apache-2.0'],
  ...['BlueOak-1.0.0', 'Unlicense', 'CC0-1.0', 'OFL-1.1'],
])
/** Those of which assets/licences has the standard text, for a package that names its licence and leaves it out. */
const STANDARD = ['MIT', 'Apache-2.0', 'Unlicense']
const TERMS_FILE = /^(licen[cs]e|unlicense|copying|notice|third.?party)(?!.*\.[cm]?[jt]s$)/i

interface Manifest {
  name: string
  version: string
  license?: unknown
  author?: string | { name?: string }
}

const wordsOf = (text: string): string => text.toLowerCase().replace(/[^a-z]+/g, ' ')

/** An expression that mixes AND with OR is left for a person to read. */
const isKnown = (expression: string): boolean => {
  const names = expression.replace(/[()]/g, '').split(/ (?:AND|OR) /)
  return expression.includes(' AND ') ? names.every((one) => KNOWN.has(one)) : names.some((one) => KNOWN.has(one))
}

function standardText(licence: string, { name, author }: Manifest): string {
  const holder = typeof author === 'string' ? author.replace(/\s*[<(].*/, '') : author?.name
  const lead = `The package has no licence file. This is the standard text of the licence that it names.`
  const copyright = licence === 'Unlicense' ? [] : [`Copyright (c) ${holder || `the authors of ${name}`}`]
  return [lead, ...copyright, licenceText(licence)].join('\n\n')
}

/** Throws if the package's terms are not known, or their text cannot be had. */
export function noticeOfPackage(dir: string): Notice {
  const manifest: Manifest = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
  const title = `${manifest.name} ${manifest.version}`
  const own = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isFile() && TERMS_FILE.test(entry.name))
    .map(({ name }) => name)
    .sort()
    .map((name) => readFileSync(join(dir, name), 'utf8'))
    .join('\n\n')
  const named = typeof manifest.license === 'string' ? manifest.license : 'none'
  const licence =
    named.startsWith('SEE LICENSE') && wordsOf(own).includes(wordsOf(licenceText('MIT')).trim()) ? 'MIT' : named
  if (!isKnown(licence))
    throw new UserError(
      `${title} would be shipped, and its licence (${licence}) is not a known one. Do without it, or read its terms and add them to scripts/notices/packages.ts`,
    )
  if (!own && !STANDARD.includes(licence))
    throw new UserError(
      `${title} would be shipped, and has no licence file. Put the text of ${licence} in assets/licences, and list it in scripts/notices/packages.ts`,
    )
  return { heading: [`${title} (${licence})`], text: own || standardText(licence, manifest) }
}

/** Packages with the very same text share one copy of it. */
export function noticesOfPackages(dirs: string[]): Notice[] {
  const byText = Map.groupBy(dirs.map(noticeOfPackage), ({ text }) => text.replace(/\s+/g, ' ').trim())
  return [...byText.values()]
    .map((same) => ({
      heading: [...new Set(same.flatMap(({ heading }) => heading))].sort(),
      text: same[0]?.text ?? '',
    }))
    .sort((a, b) => String(a.heading).localeCompare(String(b.heading), 'en'))
}

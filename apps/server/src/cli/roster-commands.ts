import { createReadStream, statSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { Refusal } from '@lockstep/protocol'
import { COLUMN_KINDS, fixesSchema, MAX_ROSTER_MEGABYTES, type Roster } from '@lockstep/protocol/roster'
import { parseWith } from '@lockstep/step-engine'
import type { Command } from 'commander'
import { UserError } from '../content/documents.ts'

async function read(file: string, flags: object): Promise<Roster> {
  const { readAside } = await import('../roster/read-aside.ts')
  const fixes = parseWith(fixesSchema, flags)
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) throw new UserError(`${file}: there is no such file; check the path`)
  if (stats.isDirectory()) throw new UserError(`${file}: this is a folder; name a file`)
  // One byte past the limit is enough to be refused by.
  const bytes = await buffer(createReadStream(file, { end: MAX_ROSTER_MEGABYTES * 2 ** 20 }))
  const roster = await readAside(bytes, fixes).catch((error: unknown) => {
    throw error instanceof Refusal ? new UserError(`${file}: ${error.message}`) : error
  })
  if (roster.problem) throw new UserError(`${file}: ${roster.problem} If that is wrong, give --header and --columns.`)
  return roster
}

function tableOf({ people, skipped }: Roster): string {
  const rows = [
    ['Row', 'Name', 'ID', 'E-mail'],
    ...people.map(({ row, name, id, email }) => [String(row), name, id ?? '', email ?? '']),
  ]
  const widths = [0, 1, 2, 3].map((column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)))
  return [
    ...rows.map((cells) =>
      cells
        .map((cell, i) => cell.padEnd(widths[i] ?? 0))
        .join('  ')
        .trimEnd(),
    ),
    '',
    ...skipped.map(({ row, text, reason }) => `Skipped row ${row} (${text}): ${reason}`),
    `${people.length} ${people.length === 1 ? 'person' : 'people'}, ${skipped.length} skipped`,
  ].join('\n')
}

function jsonOf({ people, skipped }: Roster): string {
  return JSON.stringify(
    {
      people: people.map(({ name, id, email }) => ({ name, id, email })),
      skipped: skipped.map(({ row, text, reason }) => ({ row, text, reason })),
    },
    null,
    2,
  )
}

export function addRosterCommands(program: Command): void {
  program
    .command('roster')
    .description('work with class lists')
    .command('check')
    .description('print the people that a class list would import, and why any row is skipped')
    .argument('<file>', 'CSV, TSV, text or xlsx')
    .option('--json', 'print JSON')
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--header <row>', 'the row of headings; 0 for none')
    .option('--columns <kinds>', `what each column holds, with commas between: ${COLUMN_KINDS.join(', ')}`)
    .option('--encoding <name>', 'the code page of a file that is not Unicode, such as cp1250')
    .action(async (file: string, { json, ...flags }: { json?: true }) => {
      const roster = await read(file, flags)
      for (const note of roster.notes) console.error(note)
      for (const { row, notes } of roster.people) for (const note of notes) console.error(`Row ${row}: ${note}`)
      console.log(json ? jsonOf(roster) : tableOf(roster))
    })
}

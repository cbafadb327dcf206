import { resolve } from 'node:path'
import type { Command } from 'commander'
import { UserError } from '../content/documents.ts'
import { DATA } from './data-folder.ts'

async function move({ data, json }: { data: string; json?: true }): Promise<void> {
  const url = process.env.DATABASE_URL
  if (!url) throw new UserError('Set DATABASE_URL to the empty PostgreSQL database that the site should move to')
  const dataDir = resolve(data)
  const [{ moveToPostgres }, { nameOf }, { shareFolderIn }] = await Promise.all([
    import('../storage/moving.ts'),
    import('../storage/place.ts'),
    import('../cluster/share-folder.ts'),
  ])
  const to = nameOf({ url })
  const { rows } = await moveToPostgres(dataDir, url, (target) => shareFolderIn(target, dataDir, console.error))
  const counts = Object.entries(rows).filter(([, count]) => count > 0)
  console.log(json ? JSON.stringify({ rows }, null, 2) : counts.map((one) => one.join('\t')).join('\n'))
  console.error(`Moved to ${to}, and checked row by row. From now on, serve with DATABASE_URL set.`)
  console.error(
    `The old database stays in ${dataDir}. Erasing someone no longer reaches it, so delete it when you can.`,
  )
}

export function addMoveCommand(program: Command): void {
  program
    .command('move-to-postgres')
    .description('move a stopped site from its data folder to the empty PostgreSQL database at DATABASE_URL')
    .option(...DATA)
    .option('--json', 'print JSON')
    .action(move)
}

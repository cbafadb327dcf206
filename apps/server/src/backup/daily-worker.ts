import { constants, setPriority } from 'node:os'
import { causeOf } from '../content/documents.ts'
import { makeBackup, type Order } from './make-backup.ts'

setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
// The server has stopped, or has its answer.
process.on('disconnect', () => process.exit())
// These reach the whole group, and the server decides what to do about them.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
process.once('message', async (order: Order) => {
  const failure = await makeBackup(order).then(() => null, causeOf)
  process.send?.({ failure })
})

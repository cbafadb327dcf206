// Preloaded into each server that is measured, and into its threads, so that the product needs no hook.
import { writeSync } from 'node:fs'
import { DatabaseSync, StatementSync } from 'node:sqlite'
import { isMainThread } from 'node:worker_threads'
import { peakBytes } from '../../support/peak-memory.ts'

const usage = () => JSON.stringify({ ...process.resourceUsage(), peakBytes: peakBytes() })
if (isMainThread) process.on('SIGUSR2', () => writeSync(1, `usage ${usage()}\n`))

const addedMs = Number(process.env.LOCKSTEP_BENCH_COMMIT_MS ?? 0)
const owners = new WeakMap()
const nobodyWakes = new Int32Array(new SharedArrayBuffer(4))

/** Blocks the thread, as a sync does. A change outside any transaction is a commit of its own. */
function delay(db, sql) {
  const commits = db.isTransaction ? /^\s*(commit|end)\b/i : /^\s*(insert|update|delete|replace)\b/i
  if (commits.test(sql)) Atomics.wait(nobodyWakes, 0, 0, addedMs)
}

function wrap(prototype, name, around) {
  const inner = prototype[name]
  prototype[name] = function (...args) {
    return around(this, args, () => inner.apply(this, args))
  }
}

if (addedMs > 0) {
  wrap(DatabaseSync.prototype, 'prepare', (db, [sql], call) => {
    const statement = call()
    owners.set(statement, [db, sql])
    return statement
  })
  wrap(DatabaseSync.prototype, 'exec', (db, [sql], call) => delay(db, sql) ?? call())
  for (const name of ['run', 'get', 'all'])
    wrap(StatementSync.prototype, name, (statement, _, call) => delay(...owners.get(statement)) ?? call())
}

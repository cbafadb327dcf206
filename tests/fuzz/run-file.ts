import { writeFileSync } from 'node:fs'
import { RUN_KINDS } from '@lockstep/step-engine'
import fc from 'fast-check'
import { play } from '../../apps/server/src/cli/play.ts'
import { UserError } from '../../apps/server/src/content/documents.ts'
import { JOBS, reshaped, restamped } from './machines.ts'
import { anyPlace, damage, damages, edits, manyEdits, mutate, poolOf } from './mutate.ts'

const JSON_TOKENS = ['[', '{"a":', '"', '\\', '\\ud800', ',', '9', '1e999', '-', 'null', '"__proto__":{},', '\ufeff']

export function start(file) {
  const pool = poolOf(JOBS)
  const pools = new Map(JOBS.map((job) => [job, poolOf([{ actions: [...job.actions, ...job.others] }])]))
  const run = fc.noBias(
    fc.record({ job: fc.constantFrom(...JOBS), kind: fc.constantFrom(...RUN_KINDS), seed: fc.nat() }),
  )
  const fileOf = ({ job: { scenario, job, actions }, kind, seed }) => ({
    ...{ formatVersion: 1, rulesVersion: 1, runId: 'fuzzed' },
    ...{ job, kind, seed, scenario, actions },
  })
  /** Sound actions in an order that nobody planned. */
  function jumbled({ actions, others }, moves) {
    const [log, all] = [[...actions], [...actions, ...others, ...others]]
    for (const [to, from] of moves) {
      // Now and then a thousand years pass, which a plant that never came to rest would take as long to play.
      const atMs = from % 41 === 0 ? 2 ** 45 + to * 1000 : 0
      log.splice(to % log.length, from % 2, { ...all[(from >> 1) % all.length], atMs })
    }
    return log
  }
  const moves = fc.array(fc.tuple(anyPlace, anyPlace), { maxLength: 40, size: 'max' })
  const replayed = fc.tuple(run, moves, fc.option(edits, { freq: 4 })).map(([one, order, changes]) => {
    const actions = mutate({ actions: jumbled(one.job, order) }, changes ?? [], pools.get(one.job))?.actions
    return { ...fileOf(one), actions: Array.isArray(actions) ? restamped(actions) : actions }
  })
  const edited = fc.tuple(run, edits).map(([one, changes]) => mutate(fileOf(one), changes, pool))
  const onAnother = fc
    .tuple(replayed, manyEdits)
    .map(([one, lists]) => ({ ...one, scenario: reshaped(one.scenario, lists, pool) }))
  const damaged = fc
    .tuple(run, damages(JSON_TOKENS))
    .map(([one, changes]) => damage(JSON.stringify(fileOf(one)), changes))
  const saved = (documents) => documents.map((document) => JSON.stringify(document) ?? '')
  return {
    cases: fc.oneof(saved(replayed), saved(replayed), saved(edited), saved(onAnother), damaged),
    tries(bytes) {
      writeFileSync(file, bytes)
      try {
        play(file, bytes.length % 2 === 0)
        return 'taken'
      } catch (error) {
        if (error instanceof UserError) return 'refused'
        throw error
      }
    },
  }
}

import { writeFileSync } from 'node:fs'
import { listingOf } from '@lockstep/protocol'
import { layoutOf } from '@lockstep/step-engine'
import fc from 'fast-check'
import { checkScenario } from '../../apps/server/src/scenarios/check.ts'
import { procedurePage } from '../../apps/server/src/scenarios/procedure-page.ts'
import { MACHINES, reshaped } from './machines.ts'
import { damage, damages, edits, manyEdits, mutate, poolOf } from './mutate.ts'

const YAML = [
  '&a ',
  '*a',
  '&a [*a]',
  '<<: ',
  '!!binary ',
  '!!set ',
  '? ',
  '- ',
  ': ',
  '[',
  '{',
  '"',
  "'",
  '|\n',
  '#',
  '\n',
  '\t',
  ' ',
  '---\n',
  '%YAML 1.1\n---\n',
  '.inf',
  '.nan',
  '1e999',
  '0x',
  ',',
  '9',
  '\ufeff',
]

export function start(file) {
  const pool = poolOf(MACHINES.map(({ document }) => document))
  // A large machine takes far longer to prove, so it comes less often.
  const machine = fc.noBias(fc.constantFrom(...Array(5).fill(MACHINES[0]), ...MACHINES))
  const edited = fc
    .tuple(machine, edits)
    .map(([{ document }, changes]) => JSON.stringify(mutate(document, changes, pool)) ?? '')
  const wellFormed = fc
    .tuple(machine, manyEdits)
    .map(([{ document }, lists]) => JSON.stringify(reshaped(document, lists, pool)))
  const damaged = fc.tuple(machine, damages(YAML)).map(([{ text }, changes]) => damage(text, changes))
  return {
    cases: fc.oneof(wellFormed, wellFormed, edited, damaged),
    tries(bytes) {
      writeFileSync(file, bytes)
      const { read, problems } = checkScenario(file)
      if (
        problems.some(
          (problem) => /undefined|\[object|NaN/.test(problem.replace(/".*"/, '')) && !/undefined|NaN|\.nan/.test(bytes),
        )
      )
        throw new Error(`A message is garbled: ${problems.join(' ').replaceAll(file, '').slice(0, 300)}`)
      if (!read) return 'refused'
      // The preview shows a machine that is not yet sound.
      listingOf(read)
      for (const { id } of read.scenario.jobs) procedurePage(layoutOf(read.scenario, id))
      return 'taken'
    },
  }
}

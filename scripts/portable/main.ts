import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { complain } from '../../apps/server/src/cli/complain.ts'
import { causeOf } from '../../apps/server/src/content/documents.ts'
import { ALL_MODELS, type Listed, MODEL_SETS } from '../../apps/server/src/models/catalogue.ts'
import { buildIfNeeded } from '../build.ts'
import { buildPortable, TARGETS, type Target } from './folder.ts'

const USAGE = 'Usage: npm run portable -- [linux] [windows] [--models none|encoder|speech|all] [--out DIR] [--node DIR]'
const MODELS = new Map<string, Listed[]>(Object.entries({ none: [], ...MODEL_SETS, all: ALL_MODELS }))

const isTarget = (name: string): name is Target => Object.hasOwn(TARGETS, name)
/** npm runs a script in the root, wherever it was asked to. */
const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path)

function readArguments() {
  try {
    const text = { type: 'string' } as const
    const options = { models: { ...text, default: 'none' }, out: text, node: text, help: { type: 'boolean' } } as const
    const { values, positionals } = parseArgs({ options, allowPositionals: true })
    if (values.help) {
      console.log(USAGE)
      process.exit()
    }
    const names = positionals.length > 0 ? positionals : Object.keys(TARGETS)
    const models = MODELS.get(values.models)
    if (!names.every(isTarget)) throw new Error(`There is no folder for ${names.find((name) => !isTarget(name))}`)
    if (!models) throw new Error(`There is no set of models called ${values.models}`)
    if (values.node && names.length > 1) throw new Error('--node is for one platform; name it')
    return {
      targets: names,
      models,
      out: values.out ? asTyped(values.out) : resolve('dist'),
      node: values.node && asTyped(values.node),
    }
  } catch (error) {
    console.error(`${causeOf(error)}\n${USAGE}`)
    process.exit(2)
  }
}

const { targets, out, ...contents } = readArguments()
buildIfNeeded()
try {
  for (const target of targets) {
    console.error(`Making the folder for ${target}…`)
    console.log(await buildPortable(target, out, contents))
  }
} catch (error) {
  complain(causeOf(error))
}

import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fetchRuntimeIfLacking } from '../../../../bin/runtime.js'
import { causeOf, UserError } from '../content/documents.ts'
import { HOME_DIR } from '../home.ts'
import { ALL_MODELS, type Listed, noticeFor, sizeOf } from '../models/catalogue.ts'
import {
  copyModel,
  defaultModelsDir,
  hasModel,
  installModel,
  megabytes,
  modelDir,
  stateOf,
} from '../models/model-files.ts'
import { complain } from './complain.ts'

export interface Folders {
  /** Another folder to fill, in place of the models folder. */
  to?: string | undefined
  /** A filled folder to copy from, in place of the hub. */
  from?: string | undefined
}

type Say = (result: string) => void

async function installOne({ role, model }: Listed, { to, from }: Folders, say: Say): Promise<void> {
  const dir = to ?? defaultModelsDir()
  const state = await stateOf(dir, model)
  if (state !== 'installed') {
    const source = from ?? (to && (await hasModel(defaultModelsDir(), model)) ? defaultModelsDir() : undefined)
    const doing = source ? 'Copying' : state === 'incomplete' ? 'Fetching the rest of' : 'Fetching'
    console.error(`${doing} the ${role}, ${model.name} (${sizeOf(model)}). Licence: ${model.licence}`)
    const { SingleBar } = await import('cli-progress')
    const format = `${role.charAt(0).toUpperCase()}${role.slice(1)} [{bar}] {percentage}% of {total} MB`
    const bar = new SingleBar({ format, noTTYOutput: true, linewrap: true })
    const onProgress = (bytes: number, total: number): void => {
      if (!bar.isActive) bar.start(megabytes(total), megabytes(bytes))
      bar.update(megabytes(bytes))
    }
    const options = { onProgress, ...(to && { folderNamedBy: '--to' }) }
    await (source ? copyModel(source, dir, model, options) : installModel(dir, model, options)).finally(() =>
      bar.stop(),
    )
  }
  say(`The ${role} is in ${modelDir(dir, model)}`)
}

/** It covers whatever the folder now holds, and not only what was just put there. */
async function leaveNotice(dir: string, say: Say): Promise<void> {
  const held = []
  for (const one of ALL_MODELS) if (await hasModel(dir, one.model)) held.push(one)
  if (held.length === 0) return
  const notice = join(dir, 'MODEL-LICENCES.txt')
  await writeFile(notice, noticeFor(held)).catch((error: unknown) => {
    throw new UserError(`Cannot write to ${notice}: ${causeOf(error)}`)
  })
  say(`Their licences, and how to use the folder, are in ${notice}`)
}

/** An install by npm brings it, unless the registry failed or scripts were off. */
function installRuntime(): void {
  try {
    fetchRuntimeIfLacking(HOME_DIR)
  } catch (error) {
    const mend = 'Run this again as the user who installed Lockstep, or use a portable folder'
    throw new UserError(`The models cannot run yet: ${causeOf(error)}. ${mend}`)
  }
}

/** One model that cannot be had does not hold back the others. */
export async function installModels(
  wanted: readonly Listed[],
  folders: Folders = {},
  say: Say = console.log,
): Promise<void> {
  const { from, to } = folders
  if (from && !wanted.some(({ model }) => existsSync(modelDir(from, model))))
    throw new UserError(
      `${from} holds none of ${wanted.map(({ model }) => model.name).join(', ')}. Name the folder that --to filled`,
    )
  for (const one of wanted) await installOne(one, folders, say).catch((error: unknown) => complain(causeOf(error)))
  if (to) await leaveNotice(to, say)
  else installRuntime()
}

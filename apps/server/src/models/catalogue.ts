import { licenceText, writeNotice } from '../content/licences.ts'
import { RECOGNISER } from '../voice/hearing/model.ts'
import { VOICE } from '../voice/speaking/model.ts'
import { ENCODER } from './encoder-files.ts'
import { bytesIn, type Model, megabytes } from './model-files.ts'

export interface Listed {
  role: string
  use: string
  model: Model
  /** The whole of its licence. */
  terms: () => string
}

const encoder: Listed[] = [
  { role: 'encoder', use: 'makes Tau understand better', model: ENCODER, terms: () => licenceText('Apache-2.0') },
]
const speech: Listed[] = [
  { role: 'recogniser', use: 'hears trainees', model: RECOGNISER, terms: () => licenceText('moonshine') },
  {
    role: 'voice',
    use: 'speaks for Tau',
    model: VOICE,
    terms: () => `Copyright (c) the authors of Piper’s voices\n\n${licenceText('MIT')}`,
  },
]

export const MODEL_SETS = { encoder, speech }
export const ALL_MODELS = [...encoder, ...speech]

export const sizeOf = ({ files }: Model): string => `${megabytes(bytesIn(files))} MB`

/** For the installer, when someone has opened voice and the server cannot hear or cannot speak. */
export function speechModelsAdvice(modelsDir: string): string {
  const size = Math.round(megabytes(bytesIn(speech.flatMap(({ model }) => model.files))))
  return `Voice needs speech models (${size} MB) that are not in ${modelsDir}. To fetch them: lockstep models install`
}

/** It goes with a folder that is carried elsewhere. */
export function noticeFor(listed: readonly Listed[]): string {
  const entries = listed.map(({ role, use, model, terms }) =>
    writeNotice({
      text: terms(),
      heading: [
        `${model.name}: the ${role}, which ${use}`,
        `  Licence: ${model.licence}`,
        `  Source and terms: https://huggingface.co/${model.repository}/tree/${model.revision}`,
        ...model.files.map(({ path, sha256 }) => `  SHA-256 of ${path}: ${sha256}`),
      ],
    }),
  )
  const lead = [
    'Models for Lockstep. They are other people’s work, unchanged, and each has its own licence.',
    'On the server, run: lockstep models install --from THIS_FOLDER',
    'Or use them where they lie, by setting LOCKSTEP_MODELS to this folder.',
  ]
  return [...lead, '', ...entries].join('\n')
}

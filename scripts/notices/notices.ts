import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../../apps/server/src/content/documents.ts'
import { licenceText, type Notice, writeNotice } from '../../apps/server/src/content/licences.ts'
import { APP_DIR, ASSETS_DIR, VERSION } from '../../apps/server/src/home.ts'
import { BUNDLE_DIR } from '../../bin/bundle.js'
import { runtimeVersion } from '../../bin/runtime.js'
import { ROOT } from '../run.ts'
import { NOTICES, PACKAGES_FILE } from './files.ts'
import { noticesOfPackages } from './packages.ts'

/** Data that a package carries under terms other than its own. */
const DATA = [
  {
    within: ['cmu-pronouncing-dictionary', 'phonemize'],
    name: 'The CMU Pronouncing Dictionary (BSD-2-Clause)',
    text: 'cmudict',
  },
]

function packagesIn(buildDir: string): string[] {
  return JSON.parse(readFileSync(join(buildDir, PACKAGES_FILE), 'utf8')).map((dir: string) => join(ROOT, dir))
}

/** Vite writes a few helpers into each build. The rest of its licence file is about packages that it only runs. */
function viteNotice(): Notice {
  const [text = ''] = readFileSync(join(ROOT, 'node_modules/vite/LICENSE.md'), 'utf8').split(/^# Licenses of bundled/m)
  return { heading: ['Vite’s loading helpers (MIT)'], text }
}

function noticesOfBuild(buildDir: string): Notice[] {
  const dirs = packagesIn(buildDir)
  const data = DATA.filter(({ within }) => within.some((name) => dirs.some((dir) => dir.endsWith(name))))
  return [
    ...noticesOfPackages(dirs),
    ...data.map(({ name, text }) => ({ heading: [name], text: licenceText(text) })),
    viteNotice(),
  ]
}

/** Its npm package has neither text, so they are kept here, from the same release of its Python package. */
function runtimeNotices(): Notice[] {
  const version = runtimeVersion(ROOT)
  const within = `onnxruntime-${version}-third-party`
  if (!existsSync(join(ASSETS_DIR, 'licences', `${within}.txt`)))
    throw new UserError(`Save the ThirdPartyNotices.txt of ONNX Runtime ${version} as assets/licences/${within}.txt`)
  return [
    { heading: [`ONNX Runtime ${version}: onnxruntime-node and -common (MIT)`], text: licenceText('onnxruntime') },
    { heading: ['The libraries within ONNX Runtime'], text: licenceText(within) },
  ]
}

export const part = (title: string, notices: Notice[]): string =>
  [`\n${title.toUpperCase()}\n`, ...notices.map(writeNotice)].join('\n')

/** A browser is sent a copy of the app, so the app's own part is served with it too. */
export function writeNotices(): void {
  const lead = `Lockstep ${VERSION} is under the MIT licence. It holds other people’s work, under the terms below.\n`
  const app = part('In the app that browsers load', noticesOfBuild(APP_DIR))
  const server = part('In the server', noticesOfBuild(join(ROOT, BUNDLE_DIR)))
  writeFileSync(join(APP_DIR, 'notices.txt'), lead + app)
  writeFileSync(join(ROOT, NOTICES), [lead, app, server, part('To run the models', runtimeNotices())].join('\n'))
}

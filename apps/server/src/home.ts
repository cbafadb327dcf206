import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The checkout, package or portable app. This file and the bundle in ../dist lie equally deep in it. */
export const HOME_DIR = fileURLToPath(new URL('../../..', import.meta.url))

export const IS_BUNDLED = import.meta.url.endsWith('.js')

export const ASSETS_DIR = join(HOME_DIR, 'assets')
export const TRAINING_DIR = join(HOME_DIR, 'training')
export const APP_DIR = join(HOME_DIR, 'apps', 'sim', 'dist')

export const VERSION: string = JSON.parse(readFileSync(join(HOME_DIR, 'package.json'), 'utf8')).version

import { coverPanel } from '../parts/general/cover-panel.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = { 'cover-panel': coverPanel }

import { safetyBlock, timber } from '../parts/presses/safety-block.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = { 'safety-block': safetyBlock, timber }

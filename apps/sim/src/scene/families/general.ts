import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {}

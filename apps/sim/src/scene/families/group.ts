import { lockBox } from '../parts/group/lock-box.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = { 'lock-box': lockBox }

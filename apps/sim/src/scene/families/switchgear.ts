import type { Models } from '../parts/rig.ts'
import { breaker } from '../parts/switchgear/breaker.ts'
import { bladeWindow, disconnect } from '../parts/switchgear/disconnect.ts'

export const MODELS: Models = { disconnect, breaker, window: bladeWindow }

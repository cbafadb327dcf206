import { electrician, fitter, lead, supervisor } from '../parts/crew/trades.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = { fitter, electrician, lead, supervisor }

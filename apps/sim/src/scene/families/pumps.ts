import { couplingGuard, pumpCoupling } from '../parts/pumps/coupling.ts'
import { pump } from '../parts/pumps/pump.ts'
import { casingCover, pumpSeal } from '../parts/pumps/seal.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  pump,
  'pump-coupling': pumpCoupling,
  'pump-seal': pumpSeal,
  'coupling-guard': couplingGuard,
  'casing-cover': casingCover,
}

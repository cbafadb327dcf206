import type { TenantSettings } from '@lockstep/protocol'
import { OPEN, type Part, SHUT, type TraineeView } from '@lockstep/step-engine'
import { t } from '../wording.ts'

export const PSI_PER_BAR = 14.504

/** No finer than an eye reads a dial. */
function needle(bar: number, unit: TenantSettings['pressureUnit']): string {
  if (bar < 0.03) return t('state.needleZero')
  if (bar < 0.5) return t('state.needleLow')
  const reading = unit === 'bar' ? Math.round(bar * 2) / 2 : Math.round((bar * PSI_PER_BAR) / 5) * 5
  return t('state.needleAt', { reading, unit: t(`units.${unit}`) })
}

function handle(angle: number | undefined): string {
  return t(angle === OPEN ? 'state.inLine' : angle === SHUT ? 'state.across' : 'state.slanted')
}

/** What can be seen and heard of a part, in words. */
export function stateOf(part: Part, view: TraineeView, unit: TenantSettings['pressureUnit']): string {
  const position = view.positions[part.id]
  switch (part.kind) {
    case 'isolator':
      return handle(view.angles[part.id])
    case 'release':
      return `${handle(view.angles[part.id])} ${t((view.dials.flows[part.id] ?? 0) > 0 ? 'state.hissing' : 'state.silent')}`
    case 'instrument':
      return `${position ? `${t('state.positions.replaced')} ` : ''}${needle(view.dials.readings[part.id] ?? 0, unit)}`
    default:
      return position ? t(`state.positions.${position}`) : ''
  }
}

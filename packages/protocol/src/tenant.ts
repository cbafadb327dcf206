import { z } from 'zod'

export const RESPONSE_MODES = ['TEXT', 'GUIDED_MEDIA', 'LIVE_CONVERSATIONAL'] as const
export const responseMode = z.enum(RESPONSE_MODES)
export type ResponseMode = z.infer<typeof responseMode>

export const tenantSettingsSchema = z.object({
  tier: z.enum(['PILOT', 'OPERATIONAL', 'NATIONAL_PROGRAM']),
  flags: z.object({ aiAgentGuidedMedia: z.boolean(), aiAgentLiveConversational: z.boolean() }),
  pressureUnit: z.enum(['bar', 'psi']),
})
export type TenantSettings = z.infer<typeof tenantSettingsSchema>

export const NEW_TENANT: TenantSettings = {
  tier: 'OPERATIONAL',
  flags: { aiAgentGuidedMedia: true, aiAgentLiveConversational: false },
  pressureUnit: 'bar',
}

/** The HUD offers these modes, and the server refuses the rest. There is no voice service, so live is never one. */
export function availableModes({ flags }: TenantSettings): ResponseMode[] {
  return flags.aiAgentGuidedMedia ? ['TEXT', 'GUIDED_MEDIA'] : ['TEXT']
}

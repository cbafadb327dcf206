/** The panel's wording, from the host's message catalogue. */
export interface CoachWords {
  name: string
  role: string
  you: string
  welcome: { learn: string; practice: string; exam: string }
  conversation: string
  modes: { label: string; TEXT: string; GUIDED_MEDIA: string; LIVE_CONVERSATIONAL: string }
  thinking: string
  hint: string
  ask: string
  send: string
  fold: string
  unfold: string
  retry: string
  failed: { NOT_SAVED: string; UNREACHABLE: string; AGENT_MODE_NOT_AVAILABLE: string; other: string }
}

export { type CoachContent, contentSchema } from './content.ts'
export { type CoachContext, HISTORY_LENGTH, standingOf } from './context.ts'
export { chatLineOf, type TranscriptRow, type TranscriptStore } from './transcript.ts'
export { takeTurn } from './turn.ts'

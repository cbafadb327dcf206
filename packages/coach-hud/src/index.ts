export { CoachPanel } from './coach-panel.tsx'
export { type CoachPort, type Conversation, createConversation, randomId } from './conversation.ts'
export { RunLink } from './run-link.ts'
export { connect, type LockstepSocket } from './socket.ts'

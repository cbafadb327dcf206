export { loadCoachContent, loadScenarios } from './content/assets.ts'
export { type RunningServer, startServer } from './serve/server.ts'

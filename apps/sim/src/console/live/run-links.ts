export const watchLink = (runId: string): string => `/replay.html#/${runId}?live=1`
export const replayLink = (runId: string): string => `/replay.html#/${runId}`
export const criticalLink = (runId: string): string => `/replay.html#/${runId}?at=critical`

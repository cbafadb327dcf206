import { SITTING_MS } from '@lockstep/protocol/live'

/** What came before this is no longer news to the room. */
export const sittingBegan = (): number => Date.now() - SITTING_MS

/** Longer than any day's training, and shorter than the night between two. */
const SITTING_MS = 12 * 3_600_000

/** What came before this is no longer news to the room. */
export const sittingBegan = (): number => Date.now() - SITTING_MS

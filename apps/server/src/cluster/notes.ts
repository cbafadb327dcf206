import type { LiveRun } from '@lockstep/protocol/live'

/** What a server tells the others after a commit. None holds a name, or anything that anyone wrote or said. */
export interface Notes {
  /** The sockets in this room may have lost their right to be connected. */
  'cut-off': { room: string }
  /** The run has been opened to be played, for the `drive`th time. */
  'run-taken': { room: string; drive: number }
  'feed-changed': { event: string; key: string }
  'message-sent': { classId: string; personIds: string[] }
  'tile-changed': { room: string; classId: string; run: LiveRun }
  'run-grew': { room: string; stream: Stream }
  /** The sender knows from now on that this room is watched, and has told nothing of it before. */
  'watch-known': { room: string }
}

export type Stream = 'actions' | 'lines' | 'trail'

/** One trainee's connection. */
export interface Screen {
  personId: string
  classId: string
  /** The run that it last opened to play, and when. */
  runId: string | null
  openedAt: number
}

/** What stays true of a server until it takes it back, or falls silent. */
export interface Facts {
  /** By room. */
  watched: true
  /** By socket. */
  screen: Screen
}

/** All that a server has to say at one moment. Letters are numbered, so that a lost one is noticed. */
export interface Letter {
  from: string
  number: number
  notes: [keyof Notes, Notes[keyof Notes]][]
  /** Null takes a fact back. */
  facts: [key: string, fact: Facts[keyof Facts] | null][]
  /** These are all of the sender's facts. */
  isWhole: boolean
  asksForWhole: boolean
  isLast: boolean
}

import { accepted, connect } from '@lockstep/coach-hud'
import { Refusal } from '@lockstep/protocol'
import type { ClassState, HelpCall } from '@lockstep/protocol/live'
import { mutate } from 'swr'
import { createStore } from 'zustand/vanilla'
import { ME } from '../ui/use-api.ts'
import { type Runs, withRuns } from './board.ts'

/** socket.io takes 45 seconds to notice a dead Wi-Fi link, which is too long to miss a call for. */
const PULSE_MS = 3000
const ANSWER_WITHIN_MS = 6000

interface LiveState {
  /** The server's time when it was last heard, to the pulse. This laptop's own clock may be wrong. */
  now: number
  /** Null while all is well. */
  lostAt: number | null
  calls: HelpCall[]
  /** The class whose tiles are on show. */
  classId: string | null
  board: { state: ClassState | null; runs: Runs; ready: boolean }
}

export const NO_BOARD: LiveState['board'] = { state: null, runs: new Map(), ready: false }

export const live = createStore<LiveState>(() => ({
  now: Date.now(),
  lostAt: null,
  calls: [],
  classId: null,
  board: NO_BOARD,
}))

function changeBoard(classId: string, change: (board: LiveState['board']) => Partial<LiveState['board']>): void {
  const { board, classId: shown } = live.getState()
  if (classId === shown) live.setState({ board: { ...board, ...change(board) } })
}

/** Keeps `live` level with the server, through cuts and restarts, until the function that this gives is called. */
export function keepInTouch(personId: string): () => void {
  const socket = connect({ personId })
  /** What this connection has asked for and been given. */
  let following: { calls?: true; classId?: string | null } = {}
  let [busy, closed, skewMs] = [false, false, 0]

  function lose(): void {
    following = {}
    if (!closed) live.setState(({ lostAt, now }) => ({ lostAt: lostAt ?? now }))
  }

  async function catchUp(mine: typeof following): Promise<void> {
    if (!mine.calls) accepted(await socket.timeout(ANSWER_WITHIN_MS).emitWithAck('calls:watch', {}))
    mine.calls = true
    skewMs = accepted(await socket.timeout(ANSWER_WITHIN_MS).emitWithAck('clock:read', {})).now - Date.now()
    while (mine.classId !== live.getState().classId) {
      const { classId } = live.getState()
      mine.classId = classId
      if (classId) {
        const { runs } = accepted(await socket.timeout(ANSWER_WITHIN_MS).emitWithAck('class:watch', { classId }))
        changeBoard(classId, (board) => ({ runs: withRuns(board.runs, runs), ready: true }))
      } else accepted(await socket.timeout(ANSWER_WITHIN_MS).emitWithAck('class:unwatch', {}))
    }
  }

  async function pulse(): Promise<void> {
    if (live.getState().lostAt !== null) live.setState({ now: Date.now() + skewMs })
    // A socket that the server closed or turned away does not try again by itself.
    if (!socket.active) socket.connect()
    if (busy || !socket.connected) return
    busy = true
    const mine = following
    try {
      await catchUp(mine)
      if (mine === following) live.setState({ lostAt: null, now: Date.now() + skewMs })
    } catch (error) {
      if (mine === following && !closed) {
        socket.disconnect()
        // At once, since a tab in the background gets a pulse only once a minute. A refusal would only come again.
        if (!(error instanceof Refusal)) socket.connect()
      }
    }
    busy = false
  }

  function onLoss(): void {
    lose()
    if (!socket.active && !closed) mutate(ME)
  }

  socket
    .on('connect', pulse)
    .on('disconnect', onLoss)
    .on('connect_error', onLoss)
    .on('calls:state', (calls) => live.setState({ calls }))
    .on('class:state', (state) => changeBoard(state.classId, () => ({ state })))
    .on('class:run', ({ classId, run }) => changeBoard(classId, ({ runs }) => ({ runs: withRuns(runs, [run]) })))
  const timer = setInterval(pulse, PULSE_MS)
  const unsubscribe = live.subscribe(({ classId }, before) => {
    if (classId === before.classId) return
    // Leaving a class empties its board, so coming straight back must ask for it again.
    delete following.classId
    pulse()
  })
  return () => {
    closed = true
    clearInterval(timer)
    unsubscribe()
    socket.close()
    live.setState({ calls: [], lostAt: null })
  }
}

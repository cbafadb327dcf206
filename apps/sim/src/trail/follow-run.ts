import type { LockstepSocket } from '@lockstep/coach-hud'
import {
  inStep,
  type Replay,
  type ReplayLine,
  type Results,
  type RunNews,
  type TrailPoint,
  unpackTrail,
} from '@lockstep/protocol/replay'
import { Timeline } from '@lockstep/step-engine'
import { createStore, type StoreApi } from 'zustand/vanilla'

export interface Followed {
  /** How many actions the timeline holds. */
  seq: number
  conversation: readonly ReplayLine[]
  trail: readonly TrailPoint[]
  results: Results | null
  /** `live` is connected and caught up. `refused` is for good, as after signing out. */
  link: 'none' | 'catching-up' | 'live' | 'refused'
}

export interface FollowedRun {
  timeline: Timeline
  store: StoreApi<Followed>
  /** Keeps it level with the server, through cuts and restarts, until the function that this gives is called. */
  watch(socket: LockstepSocket): () => void
}

const ANSWER_WITHIN_MS = 8000
const RETRY_MS = 2000

/** A stored run, ready to be played back, and to grow if it is still being played. */
export function followRun({ file, conversation, trail, results }: Replay): FollowedRun {
  const { runId, rulesVersion, job, kind, seed } = file
  const timeline = new Timeline(file.scenario, { runId, rulesVersion, job, kind, seed }, file.actions)
  const store = createStore<Followed>(() => ({
    seq: timeline.actions.length,
    conversation,
    trail: unpackTrail(trail),
    results,
    link: 'none',
  }))
  const trailMs = (): number => store.getState().trail.at(-1)?.atMs ?? -1
  let heardUpTo = Math.max(0, ...conversation.map(({ line }) => line ?? 0))

  /** False, with nothing taken, if something that came before it is missing. */
  function take({ actions = [], lines = [], afterLine = 0, lastLine = 0, trail, results }: RunNews): boolean {
    const had = store.getState()
    if ((actions[0]?.seq ?? 0) > had.seq + 1 || afterLine > heardUpTo) return false
    heardUpTo = Math.max(heardUpTo, lastLine)
    timeline.extend(actions)
    const said = lines.filter(({ id }) => !had.conversation.some((line) => line.id === id))
    const points = trail ? unpackTrail(trail).filter(({ atMs }) => atMs > trailMs()) : []
    store.setState({
      seq: timeline.actions.length,
      conversation: said[0] ? [...had.conversation, ...said].sort(inStep) : had.conversation,
      trail: points[0] ? [...had.trail, ...points] : had.trail,
      results: results ?? had.results,
    })
    return true
  }

  function watch(socket: LockstepSocket): () => void {
    /** News that overtakes the answer to `run:watch` waits here. Null once that has come. */
    let early: RunNews[] | null = []
    let retry: ReturnType<typeof setTimeout> | undefined

    async function catchUp(): Promise<void> {
      const mine: RunNews[] = []
      early = mine
      clearTimeout(retry)
      store.setState({ link: 'catching-up' })
      if (!socket.connected) return
      const answer = await socket
        .timeout(ANSWER_WITHIN_MS)
        .emitWithAck('run:watch', { runId, seq: timeline.actions.length, line: heardUpTo, trailMs: trailMs() })
        .catch(() => null)
      if (early !== mine) return
      if (answer?.ok && [answer, ...mine].every(take)) {
        early = null
        store.setState({ link: 'live' })
      } else if (answer?.ok === false && answer.code !== 'NOT_SAVED') store.setState({ link: 'refused' })
      else retry = setTimeout(catchUp, RETRY_MS)
    }
    function onNews(news: RunNews): void {
      if (news.runId !== runId) return
      if (early) early.push(news)
      else if (!take(news)) catchUp()
    }
    function onLoss(): void {
      catchUp()
      // A socket that the server itself has closed or turned away does not try again.
      if (!socket.active) store.setState({ link: 'refused' })
    }

    socket.on('connect', catchUp).on('disconnect', onLoss).on('connect_error', onLoss).on('run:news', onNews)
    catchUp()
    return () => {
      early = null
      clearTimeout(retry)
      socket.off('connect', catchUp).off('disconnect', onLoss).off('connect_error', onLoss).off('run:news', onNews)
      if (socket.connected) socket.emit('run:unwatch', { runId }, () => {})
      store.setState({ link: 'none' })
    }
  }

  return { timeline, store, watch }
}

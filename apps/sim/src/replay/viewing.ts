import type { InStep, Note, Replay } from '@lockstep/protocol/replay'
import { type Layout, layoutOf } from '@lockstep/step-engine'
import { createContext, use, useMemo } from 'react'
import { useStore } from 'zustand'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { useNameOf, useNamesHidden } from '../console/ui/names.tsx'
import { useApi } from '../console/ui/use-api.ts'
import { type Followed, type FollowedRun, followRun } from '../trail/follow-run.ts'
import type { LaidOver } from './laid-over.ts'
import { triesIn } from './laid-over.ts'
import { type Playback, Player } from './player.ts'
import { nameRemover } from './unnamed.ts'
import type { PressureUnit } from './words.ts'

export const CAMERAS = ['trainee', 'whole', 'free'] as const
export const PANELS = ['findings', 'deeds', 'tries', 'talk', 'notes'] as const

/** How the viewer has chosen to look at the run. */
export interface Look {
  energy: boolean
  camera: (typeof CAMERAS)[number]
  panel: (typeof PANELS)[number]
  laidOver: LaidOver | null
  dialog: 'keys' | 'practise' | null
}

/** One run as it is being watched in this tab. */
export interface Viewing {
  replay: Replay
  layout: Layout
  run: FollowedRun
  player: Player
  look: StoreApi<Look>
  layOver(tries: LaidOver): void
}

/** Throws an InputError for a log that the engine refuses. */
export function startViewing(replay: Replay): Viewing {
  const run = followRun(replay)
  const player = new Player(run)
  const panel = player.now.findings.length > 0 ? 'findings' : 'deeds'
  const look = createStore<Look>(() => ({ energy: false, camera: 'trainee', panel, laidOver: null, dialog: null }))
  player.onMove(() => look.getState().laidOver && look.setState({ laidOver: null }))
  function layOver(laidOver: LaidOver): void {
    player.seek(triesIn(player.now.tries, laidOver).at(-1)?.seq ?? player.now.seq)
    look.setState({ laidOver, camera: 'trainee', energy: false })
  }
  return { replay, layout: layoutOf(replay.file.scenario, replay.job), run, player, look, layOver }
}

export const ViewingContext = createContext<Viewing | null>(null)

export function useViewing(): Viewing {
  const viewing = use(ViewingContext)
  if (!viewing) throw new Error('No run is being watched')
  return viewing
}

export const usePlayback = <T>(select: (now: Playback) => T): T => useStore(useViewing().player.store, select)
export const useLook = <T>(select: (look: Look) => T): T => useStore(useViewing().look, select)
export const useFollowed = <T>(select: (run: Followed) => T): T => useStore(useViewing().run.store, select)

export function useNotes(): readonly Note[] {
  const { runId, notes } = useViewing().replay
  return useApi<Note[]>(`/api/runs/${runId}/notes`).data ?? notes
}

export function usePressureUnit(): PressureUnit {
  return useApi<{ tenant: { pressureUnit: PressureUnit } }>('/api/catalogue').data?.tenant.pressureUnit ?? 'bar'
}

/** While names are hidden, this takes the trainee's out of whatever anyone typed. */
export function useUnnamed(): (text: string) => string {
  const { replay, run } = useViewing()
  const mark = useNameOf()(replay.person)
  const hidden = useNamesHidden()
  const tags = useFollowed(() => run.timeline.actions.findLast(({ type }) => type === 'write'))
  // biome-ignore lint/correctness/useExhaustiveDependencies: the log grows in place, and only a new tag matters
  return useMemo(
    () => (hidden ? nameRemover(replay.person.name, run.timeline.actions, mark) : (text) => text),
    [hidden, mark, replay, tags],
  )
}

/** What was said after the run ended counts as said at its end. */
export function hasCome({ seq, atMs }: InStep, now: Playback): boolean {
  return seq < now.seq || (seq === now.seq && Math.floor(Math.min(atMs, now.lengthMs)) <= now.atMs)
}

import { isDeepStrictEqual } from 'node:util'
import type { CoachRequest } from '@lockstep/protocol'
import type { IssuedRun } from '@lockstep/protocol/assignments'
import type { TrailPoint } from '@lockstep/protocol/trail'
import { issueRun } from '../assignments/issue.ts'
import type { Member } from '../classes/classes.ts'
import { type Beat, type Manner, scriptOf } from './bot.ts'
import { trailOf } from './bot-trail.ts'
import type { SampleClass } from './sample-class.ts'

export interface BotRun extends IssuedRun {
  /** What is left to do and say. */
  beats: Beat[]
  trail: TrailPoint[]
}

/** The bot's unfinished run of a task, or a new one. Null if somebody else has played in its place. */
export async function takeUp(
  { site, tenant }: SampleClass,
  { person }: Member,
  { id, task }: { id: string; task: number },
  mannerFor: (seed: number) => Manner,
): Promise<BotRun | null> {
  const issued = await issueRun(site, { tenant, person }, id, task)
  const { header, scenarioHash, actions } = issued
  const { scenario } = (await site.library.offeredTo(tenant)).find(({ hash }) => hash === scenarioHash) ?? {}
  if (!scenario) return null
  const script = scriptOf(scenario, header, mannerFor(header.seed))
  const planned = script.flatMap((beat) => ('action' in beat ? beat.action : []))
  if (!isDeepStrictEqual(actions, planned.slice(0, actions.length))) return null
  const beats = script.filter((beat) => ('action' in beat ? beat.action.seq - 1 : beat.seq) >= actions.length)
  return { ...issued, beats, trail: trailOf(scenario, header, planned) }
}

/** Its id is the same each time, so a turn that is stored already is not taken again. */
export function requestOf(runId: string, { atMs, seq, prompt }: Extract<Beat, { seq: number }>): CoachRequest {
  return { requestId: `beat-${atMs}`, runId, seq, mode: 'TEXT', prompt }
}

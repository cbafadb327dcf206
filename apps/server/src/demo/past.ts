import { coachRequestSchema } from '@lockstep/protocol'
import type { Action } from '@lockstep/step-engine'
import { retest } from '../assignments/practise.ts'
import { type AssignedRun, runsOf } from '../assignments/standing.ts'
import type { Member } from '../classes/classes.ts'
import { answer } from '../coaching/answer.ts'
import { addToTrail } from '../replay/trails.ts'
import { appendActions, openRun } from '../runs/open-run.ts'
import type { Rows } from '../storage/rows.ts'
import type { Manner } from './bot.ts'
import { type BotRun, requestOf, takeUp } from './bot-run.ts'
import { COURSE, pastOf } from './lessons.ts'
import { DAY_MS, dateAssignment, type SampleClass, unlessRefused } from './sample-class.ts'

const BETWEEN_RUNS_MS = 15 * 60_000

/** Dates a run that was played in an instant as if it had taken its time. */
async function backdate(rows: Rows, runId: string, started_at: number, lastedMs: number): Promise<void> {
  const run = rows.update('runs').where('run_id', '=', runId).where('verdict', 'is not', null)
  await run.set({ started_at, ended_at: started_at + lastedMs }).execute()
  for (const table of ['slips', 'unanswered_questions'] as const)
    await rows.update(table).set({ created_at: started_at }).where('run_id', '=', runId).execute()
}

async function store({ site, tenant, id }: SampleClass, owner: string, played: BotRun, at: number): Promise<void> {
  const { header, scenarioHash, beats, trail } = played
  const run = await openRun(tenant, { owner, classId: id }, { header, scenarioHash, drive: true })
  // Nobody need be sent to a bot that calls for help.
  const coaching = { ...site, report: (): void => {} }
  const unsent: Action[] = []
  await tenant.write((rows) => addToTrail(rows, header.runId, trail))
  for (const beat of beats) {
    if ('action' in beat) unsent.push(beat.action)
    else {
      await appendActions(run, unsent.splice(0))
      await answer(coaching, run, coachRequestSchema.parse(requestOf(header.runId, beat)))
    }
  }
  await appendActions(run, unsent)
  await tenant.write((rows) => backdate(rows, header.runId, at, run.state.atMs))
}

/** Plays a bot's earlier runs as fast as they can be stored. What is stored already is passed over. */
export async function playPast(sample: SampleClass, member: Member): Promise<void> {
  const { site, tenant, instructor, assignments } = sample
  const owner = member.person.id

  async function playOnce(id: string, task: number, manner: Manner, at: number): Promise<AssignedRun | undefined> {
    const first = async (): Promise<AssignedRun | undefined> =>
      (await runsOf(tenant.read, [id], owner)).find((run) => run.task === task)
    const played = !(await first())?.verdict && (await takeUp(sample, member, { id, task }, () => manner))
    if (played) await store(sample, owner, played, at)
    return first()
  }

  for (const { sitting, task, manner, retest: again } of pastOf(member.enrolment.seat)) {
    const id = assignments[sitting]
    const at = Date.now() - COURSE[sitting].daysAgo * DAY_MS + (task - 2) * BETWEEN_RUNS_MS
    const run = id && (await playOnce(id, task, manner, at).catch(unlessRefused))
    const second = run && again && (await retest(site, instructor, run.run_id).catch(unlessRefused))
    if (!second) continue
    await dateAssignment(tenant, second.id, at + BETWEEN_RUNS_MS)
    await playOnce(second.id, 0, again, at + 2 * BETWEEN_RUNS_MS).catch(unlessRefused)
  }
}

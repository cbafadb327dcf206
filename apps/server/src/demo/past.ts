import { coachRequestSchema } from '@lockstep/protocol'
import { type Action, RULES_VERSION } from '@lockstep/step-engine'
import type { Member } from '../classes/classes.ts'
import { answer } from '../coaching/answer.ts'
import { appendActions, openRun } from '../runs/open-run.ts'
import type { Site } from '../serve/site.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { scriptOf } from './bot.ts'
import { COURSE, pastOf } from './lessons.ts'

/** Plays a bot's earlier runs as fast as they can be stored. What is stored already is passed over. */
export async function playPast(site: Site, tenant: TenantStore, { person, enrolment }: Member): Promise<void> {
  const offered = await site.library.offeredTo(tenant)
  // Nobody need be sent to a bot that calls for help.
  const coaching = { ...site, report: (): void => {} }
  for (const [i, { set, task, manner }] of pastOf(enrolment.seat).entries()) {
    const { kind, tasks } = COURSE[set]
    const { scenarioId, job = '' } = tasks[task] ?? {}
    const file = offered.find(({ scenario }) => scenario.id === scenarioId)
    if (!file) continue
    const runId = `${person.id}-${i}`
    const header = { runId, rulesVersion: RULES_VERSION, job, kind, seed: enrolment.seat * 100 + i } as const
    const run = await openRun(
      tenant,
      { owner: person.id, classId: enrolment.class_id },
      { header, scenarioHash: file.hash, drive: true },
    )
    if (run.state.ending) continue
    const unsent: Action[] = []
    for (const [n, beat] of scriptOf(file.scenario, header, manner).entries()) {
      if ('action' in beat) unsent.push(beat.action)
      else {
        await appendActions(run, unsent.splice(0))
        const request = { requestId: `beat-${n}`, runId, seq: beat.seq, mode: 'TEXT', prompt: beat.prompt }
        await answer(coaching, run, coachRequestSchema.parse(request))
      }
    }
    await appendActions(run, unsent)
  }
}

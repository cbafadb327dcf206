import { HINT_OUTCOMES, type HintTally, type Insight, MOST_HINTS, MOST_QUESTIONS } from '@lockstep/protocol/insight'
import { type Scope, within } from './scope.ts'

/** The most often given first. */
export function hintsOf(scope: Scope): Promise<HintTally[]> {
  return within(scope, 'hints')
    .select(['scenario_id as scenarioId', 'job', 'step', 'about', 'directness'])
    .select(({ fn }) => [fn.min('advice').as('advice'), fn.countAll<number>().as('given')])
    .select(({ fn }) => HINT_OUTCOMES.map((name) => fn.countAll<number>().filterWhere('outcome', '=', name).as(name)))
    .groupBy(['scenario_id', 'job', 'step', 'about', 'directness'])
    .orderBy('given', 'desc')
    .orderBy('succeeded', 'desc')
    .orderBy('advice')
    .orderBy('scenario_id')
    .orderBy('job')
    .orderBy('step')
    .orderBy('about')
    .orderBy('directness')
    .limit(MOST_HINTS)
    .execute()
}

/** This goes on a projector, and Tau can misread distress, so a run that had any gives none of its words. */
export async function questionsOf(scope: Scope): Promise<Insight['questions']> {
  const distressed = scope.rows.select('escalations').select('run_id').where('kind', '=', 'distress')
  const asked = within(scope, 'unanswered_questions')
    .innerJoin('people', (join) =>
      join.onRef('people.tenant_id', '=', 'unanswered_questions.tenant_id').onRef('people.id', '=', 'person_id'),
    )
    .where('erased_at', 'is', null)
    .where('unanswered_questions.run_id', 'not in', distressed)
  const { total } = await asked.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
  const latest = await asked
    .innerJoin('agent_transcripts as said', (join) =>
      join
        .onRef('said.tenant_id', '=', 'unanswered_questions.tenant_id')
        .onRef('said.run_id', '=', 'unanswered_questions.run_id')
        .onRef('said.line', '=', 'unanswered_questions.line'),
    )
    .select(['said.run_id as runId', 'said.line', 'said.content as text', 'unanswered_questions.created_at as at'])
    .select(['scenario_id as scenarioId', 'job', 'unanswered_questions.seq', 'people.id', 'name'])
    .orderBy('unanswered_questions.created_at', 'desc')
    .limit(MOST_QUESTIONS)
    .execute()
  return { total, latest: latest.map(({ id, name, ...question }) => ({ ...question, person: { id, name } })) }
}

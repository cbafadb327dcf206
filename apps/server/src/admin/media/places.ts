import { type CoachContent, rejectionOf, topicsOf } from '@lockstep/coach'
import { Refusal } from '@lockstep/protocol'
import type { MediaDetails, MediaPlace } from '@lockstep/protocol/admin'
import { layoutOf } from '@lockstep/step-engine'
import type { ScenarioFile } from '../../content/assets.ts'

export function placesIn(content: CoachContent, offered: readonly ScenarioFile[]): MediaPlace[] {
  const modules = Map.groupBy(offered, ({ scenario }) => scenario.moduleId)
  return [...modules].map(([id, files]) => {
    const scenarios = files.map(({ scenario }) => scenario)
    const steps = new Map(scenarios.flatMap(({ messages }) => Object.entries(messages.en.steps)))
    const layouts = scenarios.flatMap((scenario) => scenario.jobs.map((job) => layoutOf(scenario, job.id)))
    const topics = new Map(layouts.flatMap((layout) => topicsOf(content, layout)))
    return {
      id,
      title: scenarios.map(({ messages }) => messages.en.title).join(', '),
      steps: [...steps].map(([id, { title }]) => ({ id, title })),
      topics: [...topics].map(([id, title]) => ({ id, title })).sort((a, b) => a.title.localeCompare(b.title, 'en')),
    }
  })
}

const UNSAYABLE: Partial<Record<string, string>> = {
  markup: 'take out any <, ` or #',
  tolerance: 'take out the measurement',
  'all-clear': 'it must not say that a machine is safe',
  standard: 'take out the standard',
  media: 'Tau numbers media itself, so take out the number',
}

/** It must go somewhere that exists, and Tau reads its title out, so that must get past the guard. */
export function requireFit(content: CoachContent, offered: readonly ScenarioFile[], details: MediaDetails): void {
  const { moduleId, stepId, topic, title } = details
  const files = offered.filter(({ scenario }) => scenario.moduleId === moduleId)
  const [place] = placesIn(content, files)
  const { scenario } = files[0] ?? {}
  if (!place || !scenario) throw new Refusal('BAD_MESSAGE', `No machine on offer is in the module ${moduleId}`)
  if (stepId && !place.steps.some(({ id }) => id === stepId))
    throw new Refusal('BAD_MESSAGE', `${place.title} has no step ${stepId}`)
  if (topic && !place.topics.some(({ id }) => id === topic))
    throw new Refusal('BAD_MESSAGE', `Tau has no topic ${topic} for ${place.title}`)
  const layout = layoutOf(scenario, scenario.jobs[0]?.id)
  const reason = rejectionOf(content, layout, `${title}.`, 'answer')
  if (reason)
    throw new Refusal('BAD_MESSAGE', `Tau may not say this title: ${UNSAYABLE[reason] ?? 'make it one phrase'}`)
}

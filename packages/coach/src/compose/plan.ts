import type { Offer } from '@lockstep/protocol'
import { partName } from '@lockstep/step-engine'
import type { PlanStage } from '../content.ts'
import { nameOf } from '../machine/names.ts'
import { visibleFor } from '../machine/roles.ts'
import { energiesOf, isSort, jobLineOf } from '../machine/traits.ts'
import type { PlanSoFar } from '../memory.ts'
import { joined, lowerFirst } from '../sentences.ts'
import { contentWordsOf } from '../understanding/words.ts'
import { type Brief, button, type Draft, say } from './draft.ts'
import { labelOf, listOf, skippedBy, stagesNamedIn, stagesOf } from './plan-stages.ts'

/** Whatever holds energy for this job once its supplies are off. */
function storesOf({ context }: Brief): string[] {
  return jobLineOf(context.layout).flatMap(({ id, kind }) => (kind === 'store' || kind === 'load' ? [id] : []))
}

function namesStore(brief: Brief, words: string): boolean {
  const { content, context } = brief
  const energies = Object.values(content.plan.energies)
  // "Air" is in the receiver's name, and is not a place.
  const said = contentWordsOf(words).filter((word) => !energies.some((energy) => energy.said.test(word)))
  const names = storesOf(brief).map((id) => partName(context.layout, id))
  const isPicked = names.some((name) => contentWordsOf(name).join() === contentWordsOf(words).join())
  return (
    isPicked || content.plan.stored.test(words) || names.flatMap(contentWordsOf).some((word) => said.includes(word))
  )
}

/** In alphabetical order, which gives nothing away. */
function choices(labels: string[]): Offer[] {
  return labels.sort().map((label) => ({ label, prompt: { trigger: 'message', text: label } }))
}

function energyChoices({ content }: Brief, named: readonly string[] = []): Offer[] {
  return choices(
    Object.entries(content.plan.energies).flatMap(([id, { label }]) => (named.includes(id) ? [] : [label])),
  )
}

function stageChoices(brief: Brief, { stages }: PlanSoFar): Offer[] {
  return choices([...stagesOf(brief).keys()].filter((one) => !stages.includes(one)).map((one) => labelOf(brief, one)))
}

export function planChoices(brief: Brief, plan: PlanSoFar): Offer[] {
  if (!plan.energy) return energyChoices(brief, plan.named)
  return plan.stored ? stageChoices(brief, plan) : []
}

/** The outcome, then the placard's order. It is on the wall, so it gives nothing away. */
export function outlinePlan(brief: Brief): Draft {
  return {
    text: say(brief, 'plan', { stages: listOf(brief, stagesOf(brief).keys()) }),
    offers: [button(brief, 'plan')],
  }
}

export function startPlan(brief: Brief): Draft {
  return {
    text: say(brief, 'plan-start', { machine: brief.context.layout.machineTag }),
    offers: energyChoices(brief),
    remember: { plan: { energy: false, stored: storesOf(brief).length === 0, stages: [] } },
  }
}

export function namesPartOfPlan(brief: Brief, plan: PlanSoFar, words: string): boolean {
  if (!plan.energy) return Object.values(brief.content.plan.energies).some(({ said }) => said.test(words))
  return plan.stored ? stagesNamedIn(brief, words).length > 0 : namesStore(brief, words)
}

function checkStores(brief: Brief, before: PlanSoFar, words: string): Draft {
  const { layout } = brief.context
  const plan = { ...before, energy: true, stored: before.stored || namesStore(brief, words) }
  const stores = storesOf(brief)
  const cue = { type: 'mark', parts: stores.flatMap((id) => visibleFor(layout, id)) } as const
  const labels = stores.map((id) => partName(layout, id))
  if (plan.stored) {
    const text = say(brief, stores.length > 0 ? 'plan-order' : 'plan-order-only', {
      stores: joined(stores.map((id) => nameOf(layout, id))),
    })
    return { text, offers: stageChoices(brief, plan), cue, remember: { plan } }
  }
  if (!before.energy) return { text: say(brief, 'plan-stored'), remember: { plan } }
  return { text: say(brief, 'plan-store-shown'), offers: choices(labels), cue }
}

/** They may be named all at once, or one by one. */
function checkEnergies(brief: Brief, before: PlanSoFar, words: string): Draft {
  const { content, context } = brief
  const { layout } = context
  const present: string[] = energiesOf(layout)
  const energies = Object.entries(content.plan.energies)
  const said = energies.filter(([, energy]) => energy.said.test(words.replace(/\b(no|not) \w+/g, '')))
  const named = present.filter((id) => before.named?.includes(id) || said.some(([one]) => one === id))
  const plan = { ...before, named }
  const isStray = said.some(([id, { comesWith }]) => !present.includes(id) && !present.includes(comesWith ?? id))
  if (!isStray && named.length === present.length) return checkStores(brief, plan, words)
  const offers = energyChoices(brief, named)
  if (isStray || said.length === 0) {
    const parts = layout.parts.filter((part) => isSort(layout, part, ['placard'])).map(({ id }) => id)
    return { text: say(brief, 'plan-energy-wrong'), offers, cue: { type: 'mark', parts }, remember: { plan } }
  }
  return { text: say(brief, 'plan-energy-more'), offers, remember: { plan } }
}

function checkOrder(brief: Brief, before: PlanSoFar, words: string): Draft {
  const all = stagesOf(brief)
  const plan = { ...before, stages: [...before.stages] }
  const named = stagesNamedIn(brief, words).filter((stage) => !plan.stages.includes(stage))
  const reply = (text: string, stage?: PlanStage): Draft => ({
    text,
    offers: stageChoices(brief, plan),
    ...(stage && {
      cue: { type: 'mark', parts: (all.get(stage) ?? []).flatMap((id) => visibleFor(brief.context.layout, id)) },
    }),
    remember: { plan },
  })
  for (const stage of named) {
    const skipped = skippedBy(brief, stage, plan.stages)
    if (skipped) {
      const names = { stage: lowerFirst(labelOf(brief, stage)), reason: brief.content.plan.stages[skipped].first }
      return reply(say(brief, 'plan-early', names))
    }
    plan.stages.push(stage)
  }
  if (plan.stages.length === all.size) {
    const text = say(brief, 'plan-done', { stages: listOf(brief, plan.stages) })
    return { text, remember: { plan: null, authority: 'ask' } }
  }
  if (named.length === 0) return reply(say(brief, 'plan-unclear'))
  return reply(say(brief, 'plan-next', { stages: listOf(brief, plan.stages) }), named.at(-1))
}

/** The trainee names the energies and then the order, and Tau checks each against the placard. */
export function continuePlan(brief: Brief, plan: PlanSoFar, words: string): Draft {
  if (!plan.energy) return checkEnergies(brief, plan, words)
  return plan.stored ? checkOrder(brief, plan, words) : checkStores(brief, plan, words)
}

import { PLAN_STAGES, type PlanStage } from '../content.ts'
import { namesAt, shortNameOf } from '../machine/names.ts'
import { goalsOf, isSort, partAt } from '../machine/traits.ts'
import { fill, joined, lowerFirst } from '../sentences.ts'
import { wordsOf } from '../understanding/words.ts'
import type { Brief } from './draft.ts'
import { tagAt } from './parts.ts'

/** The stages that this job has, in the order of its steps, each with the parts that it is done on. */
export function stagesOf({ content, context: { layout } }: Brief): Map<PlanStage, string[]> {
  const stages = new Map<PlanStage, string[]>()
  let tried = false
  for (const { goal, part: id } of goalsOf(layout)) {
    tried ||= goal === 'tried'
    const part = partAt(layout, id)
    // A stage for one sort of part is listed after the general one, and takes that part from it.
    const stage = PLAN_STAGES.findLast((name) => {
      const { goals, for: sorts, afterTry } = content.plan.stages[name]
      return goals.includes(goal) && (tried || !afterTry) && (!sorts || (part && isSort(layout, part, sorts)))
    })
    if (stage) stages.set(stage, [...new Set([...(stages.get(stage) ?? []), id])])
  }
  return stages
}

export function labelOf(brief: Brief, stage: PlanStage): string {
  const { content, context } = brief
  const ids = stagesOf(brief).get(stage) ?? []
  const parts = joined(ids.map((id) => shortNameOf(context.layout, id)))
  const { label, several = label } = content.plan.stages[stage]
  return fill(ids.length > 1 ? several : label, { ...namesAt(content, context.layout, ids[0] ?? ''), parts })
}

export function listOf(brief: Brief, stages: Iterable<PlanStage>): string {
  const labels = [...stages].map((stage) => lowerFirst(labelOf(brief, stage)))
  return labels.join(labels.some((label) => label.includes(',')) ? '; ' : ', ')
}

/** A stage that has to come before this one, and that the steps do put before it. */
export function skippedBy(brief: Brief, stage: PlanStage, planned: readonly PlanStage[]): PlanStage | undefined {
  const order = [...stagesOf(brief).keys()]
  const { after } = brief.content.plan.stages[stage]
  return order.slice(0, order.indexOf(stage)).find((one) => after.includes(one) && !planned.includes(one))
}

export function stagesNamedIn(brief: Brief, words: string): PlanStage[] {
  const stages = stagesOf(brief)
  const picked = [...stages.keys()].find((stage) => wordsOf(labelOf(brief, stage)).join(' ') === words)
  if (picked) return [picked]
  const at = (stage: PlanStage): number => {
    const { said, for: sorts } = brief.content.plan.stages[stage]
    const tags = sorts ? (stages.get(stage) ?? []).map((id) => tagAt(id, words)) : []
    return Math.max(words.search(said), ...tags)
  }
  const named = [...stages.keys()].filter((stage) => at(stage) >= 0).sort((a, b) => at(a) - at(b))
  // "Bleed after locking" names them in the other order.
  return named.length === 2 && /\w after \w/.test(words) && !/\bafter (that|this)\b/.test(words)
    ? named.reverse()
    : named
}

import { NEW_TENANT, PERSONAS } from '@lockstep/protocol'
import { ERRORS } from '@lockstep/step-engine'
import { describe, expect, test } from 'vitest'
import { SLIPS } from '../../../tests/support/slips.ts'
import { content as shared, tauFor } from '../../../tests/support/tau.ts'
import { clamp, Trainee } from '../../../tests/support/trainee.ts'
import { takeAnswer } from './compose/answers.ts'
import { say } from './compose/draft.ts'
import { hint } from './compose/hints.ts'
import { registryFor } from './compose/media.ts'
import { describedParts, pointOut } from './compose/parts.ts'
import { review } from './compose/review.ts'
import { whatWentWrong } from './compose/switches.ts'
import { answerPlainly, cite, explain, goDeeper, keyIdeaOf } from './compose/topics.ts'
import { guard } from './guard.ts'
import { fittedTo, proofsOf } from './machine/fitted-content.ts'
import { memoryOf } from './memory.ts'
import { fill } from './sentences.ts'
import { TONES } from './settings/tone.ts'
import { CLASS_OF } from './understanding/intents.ts'

const start = tauFor(new Trainee(), { tenant: NEW_TENANT }).contextNow()
const content = fittedTo(shared, start.layout)
const slipped = SLIPS.map(([code, , , slip]) => [code, tauFor(slip(new Trainee())).contextNow()])
const goals = clamp.steps.flatMap((step) => step.goals)
const placard = Object.values(start.layout.words.placard).flat().join(' ')
const media = registryFor(content, start)

const VOICES = TONES.flatMap((tone) =>
  PERSONAS.flatMap((persona) => [false, true].map((plainLanguage) => ({ tone, persona, plainLanguage }))),
)

describe.each(VOICES)('in a $tone tone, as a $persona mentor, plain language $plainLanguage', ({ tone, ...voice }) => {
  const briefFor = (context, memory = {}) => ({
    content,
    tone,
    context: { ...context, ...voice },
    memory: { ...memoryOf([]), steered: tone, ...memory },
  })

  /** Says it again and again, so that each of its wordings comes up. Gives back whatever the guard turned down. */
  function rejections(messageClass, brief, compose, times = 3) {
    const history = []
    return Array.from({ length: times }).flatMap(() => {
      const { text, qtb } = compose({ ...brief, context: { ...brief.context, history } })
      history.push({ role: 'coach', content: text, qtb })
      const rules = {
        class: messageClass,
        qtb: !!qtb,
        terse: voice.persona === 'strict',
        standards: content.standards,
        media,
        placard,
      }
      const guarded = guard(text, rules)
      return guarded.ok && guarded.text === text.trim() && !/[{}]/.test(text) ? [] : [`${guarded.reason}: ${text}`]
    })
  }

  test('every topic passes the guard, in every form', () => {
    const brief = briefFor(start)
    const found = Object.keys(content.topics).flatMap((topic) => [
      ...rejections('INSTRUCTIONAL', brief, (b) => explain(b, topic), 2),
      ...rejections('FACTUAL_SIMPLE', brief, (b) => answerPlainly(b, topic), 2),
      ...rejections('FACTUAL_SIMPLE', brief, (b) => cite(b, topic), 1),
      ...rejections('FACTUAL_SIMPLE', brief, (b) => goDeeper(b, topic), 6),
      ...(content.prohibitions.includes(topic)
        ? rejections(
            'SAFETY_REDIRECT',
            brief,
            (b) => ({ text: say(b, 'forbidden', { reason: keyIdeaOf(content.topics[topic]) }) }),
            1,
          )
        : []),
      ...['right', 'compare'].flatMap((verdict) =>
        rejections('HINT_REQUEST', brief, (b) => takeAnswer(b, { kind: 'topic', topic }, verdict), 1),
      ),
    ])
    expect(found).toEqual([])
  })

  test('so does every hint, cause, review and answer to an answer', () => {
    const afterErrors = slipped.flatMap(([code, context]) =>
      (ERRORS[code].directions ?? [null]).flatMap((direction) =>
        [null, 'closer'].map((trend) => ({
          ...context,
          recentErrors: [{ ...context.recentErrors.at(-1), direction, trend }],
        })),
      ),
    )
    const contexts = [
      ...afterErrors,
      ...goals.map((goal) => ({ ...start, nextGoal: goal, unmetGoals: goals.slice(goals.indexOf(goal)) })),
    ]
    const answered = (verdict) => (b) => {
      const { remember, ...draft } = hint(b)
      return remember ? takeAnswer(b, remember.subject, verdict) : draft
    }
    const composers = [hint, review, whatWentWrong, ...['right', 'wrong', 'compare'].map(answered)]
    const found = contexts.flatMap((context) =>
      [0, 1, 3].flatMap((failureCount) =>
        composers.flatMap((compose) =>
          rejections(
            'HINT_REQUEST',
            briefFor({ ...context, failureCount }, { authority: 'debug' }),
            compose,
            compose === hint ? 3 : 1,
          ),
        ),
      ),
    )
    expect([...new Set(found)]).toEqual([])
  })

  test('so does every set reply and every part’s description', () => {
    const brief = briefFor(start)
    const names = {
      ...content.defaultContacts,
      ...{ step: 'apply the hasp', title: 'apply the hasp', machine: 'AC-100', looks: 'the red padlock' },
      ...{ stage: 'shut V-1', stages: 'tell the operator, stop the machine', media: media[0].citation },
      ...{ gaps: content.ideas.clear.gap, cause: content.ideas.clear.gap, idea: content.ideas.read.idea },
      ...{ proofs: proofsOf(content, start.layout), stores: 'the air receiver' },
    }
    const wordings = { ...content.replies, ...(voice.persona === 'strict' && content.strictReplies) }
    const reasons = Object.values(content.plan.stages).map(({ first }) => first)
    const found = Object.entries(wordings).flatMap(([name, texts]) => {
      const messageClass = CLASS_OF[name] ?? (name === 'probing' ? 'ASSESSMENT_BLOCK' : 'HINT_REQUEST')
      const filled = texts.flatMap((text) => reasons.map((reason) => fill(text, { ...names, reason })))
      return [...new Set(filled)].flatMap((text) => rejections(messageClass, brief, () => ({ text }), 1))
    })
    const parts = describedParts(brief).flatMap((part) =>
      rejections('HINT_REQUEST', brief, (b) => pointOut(b, part), 1),
    )
    expect([...found, ...parts]).toEqual([])
  })
})

test('there are at least 120 topics, and they cite every paragraph of 1910.147 that may be cited', () => {
  expect(Object.keys(content.topics).length).toBeGreaterThanOrEqual(120)
  const written = JSON.stringify(content.topics)
  const paragraphs = content.standards.filter((standard) => standard.startsWith('29 CFR 1910.147'))
  expect(paragraphs.length).toBeGreaterThan(70)
  expect(paragraphs.filter((paragraph) => !written.includes(paragraph))).toEqual([])
})

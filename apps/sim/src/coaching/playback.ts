import { type Demonstration, type Move, partName, planDemonstration, type RunFile } from '@lockstep/step-engine'
import { EMPTY_HAND } from '../hands/hands.ts'
import { variantFor } from '../run/variants.ts'
import { viewKeyOf } from '../run/views.ts'
import { t } from '../wording.ts'
import { Actor } from './actor.ts'
import type { Setup } from './coach-stage.ts'
import { Timeline } from './timeline.ts'

const OPENING_MS = 2200
const CLOSING_MS = 1500
const FLIGHT_MS = 700
const REACH_MS = 200
const MS_A_WORD = 270
const LEAST_CAPTION_MS = 1500
/** A step of few moves can afford to linger over each. */
const FEW_MOVES = 2
const LINGERING = 2
/** Small things that share a view with others are outlined while they are worked. */
const OUTLINED = ['instrument', 'release', 'control']

export function planFor(file: RunFile, stepId: string): Demonstration {
  return planDemonstration(file, stepId, {
    name: t('demonstration.tagName'),
    date: t('demonstration.tagDate'),
    job: file.scenario.messages.en.jobs[file.job]?.title ?? file.job,
  })
}

/** Plays a step on a copy. It throws if that cannot be done, and whenever `ending` is aborted part-way. */
export async function play(setup: Setup, stepId: string, ending: AbortController): Promise<void> {
  const { layout, run, hands, screen, overlay, file } = setup
  // Taking a handle out of the trainee's hand would put an action in their log.
  while (hands.state.gripping) await new Timeline(ending.signal).frame()
  ending.signal.throwIfAborted()

  const { start, moves } = planFor(file(), stepId)
  run.dispatch({ type: 'assisted', step: stepId })
  ending.signal.throwIfAborted()
  screen.setState({ dialog: null })
  const number = layout.steps.findIndex(({ id }) => id === stepId) + 1
  overlay.setState({
    marked: [],
    ghost: null,
    shown: {
      view: start,
      hand: { ...EMPTY_HAND, chosen: hands.state.chosen },
      cues: [],
      caption: t('demonstration.opening', { number, title: layout.words.steps[stepId]?.title }),
      stop: () => ending.abort(),
    },
  })

  const timeline = new Timeline(ending.signal)
  const pace = moves.length <= FEW_MOVES ? LINGERING : 1
  const actor = new Actor(setup, timeline, pace)

  async function perform({ purpose, part: id, beats }: Move): Promise<void> {
    const [from, part] = [hands.part(actor.hand.chosen), hands.part(id)]
    const captions = t('demonstration.moves', { returnObjects: true, part: id, name: partName(layout, id) })
    const caption = variantFor(captions, purpose, layout, id) ?? captions[purpose]
    const readBy = timeline.at + Math.max(LEAST_CAPTION_MS, caption.split(' ').length * MS_A_WORD) * pace
    overlay.setState({ marked: part && OUTLINED.includes(part.kind) ? [id] : [] })
    actor.show({ caption, hand: { ...actor.hand, chosen: id } })
    const flies = !from || !part || viewKeyOf(from) !== viewKeyOf(part)
    await timeline.pass((flies ? FLIGHT_MS : REACH_MS) * pace)
    for (const [i, beat] of beats.entries()) await actor.act(beat, beats[i + 1])
    await timeline.pass(readBy - timeline.at)
  }

  await timeline.pass(OPENING_MS)
  for (const move of moves) await perform(move)
  overlay.setState({ marked: [] })
  actor.show({ caption: t('demonstration.closing') })
  await timeline.pass(CLOSING_MS * pace)
}

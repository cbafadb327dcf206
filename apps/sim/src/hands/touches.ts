import { type Intent, type Part, settingsOf, type TraineeView } from '@lockstep/step-engine'

/** What a touch on a button, knob or key does. A knob with a middle position goes one place to the left or right. */
export function touchOf(part: Part, { positions }: TraineeView, rightwards: boolean): Intent | null {
  const settings = settingsOf(part)
  if (settings.length === 0) return part.kind === 'control' ? { type: 'press', part: part.id } : null
  const now = settings.map(String).indexOf(positions[part.id] ?? '')
  const inMiddle = settings.length > 2 && now === 1
  const position = settings[inMiddle ? (rightwards ? 2 : 0) : now === 1 || now < 0 ? 0 : 1]
  return position ? { type: 'set', part: part.id, position } : null
}

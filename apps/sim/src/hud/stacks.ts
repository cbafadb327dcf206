import { isInKit, type Layout, ofKind, type PartOf, partName } from '@lockstep/step-engine'

type Device = PartOf<'device'>
export type Stack = readonly [Device, ...Device[]]

/** The trainee's kit, with devices that cannot be told apart in one pile. */
export function stacksOf(layout: Layout): Stack[] {
  const stacks = new Map<string, Stack>()
  for (const device of ofKind(layout.parts, 'device').filter(isInKit)) {
    const { id, model, owner, use, rating } = device
    const likeness = [model, owner, use, rating, partName(layout, id)].join('|')
    const stack = stacks.get(likeness)
    stacks.set(likeness, stack ? [...stack, device] : [device])
  }
  return [...stacks.values()]
}

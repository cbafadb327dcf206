import { controlPoints, energyPaths, type Layout, type Part } from '@lockstep/step-engine'

export interface Stop {
  part: Part
  /** Control points are numbered, as on the printed procedure. */
  number: number | null
}

const MOST_IN_LINE = 7

/**
 * What a placard draws. One short path is shown whole, with each store's gauge and bleed after it. Of several, which
 * no single line would show truly, only the control points are listed.
 */
export function energyPath(layout: Layout): { inLine: boolean; stops: Stop[] } {
  const points = controlPoints(layout)
  const [only = [], ...more] = energyPaths(layout)
  const fittedTo = ({ id }: Part): Part[] =>
    layout.parts.filter((part) => (part.kind === 'release' || part.kind === 'instrument') && part.from === id)
  const stops = only
    .filter(({ kind }) => kind !== 'source' && kind !== 'zone')
    .flatMap((part) => [part, ...fittedTo(part)])
    .map((part) => ({ part, number: points.find((point) => point.part === part)?.number ?? null }))
  const inLine = more.length === 0 && stops.length <= MOST_IN_LINE
  return { inLine, stops: inLine ? stops : points }
}

import { type Layout, ofKind, type Part, upstream } from '@lockstep/step-engine'

export interface Stop {
  part: Part
  /** Isolation and release points are numbered, as on a posted procedure. */
  number: number | null
}

/** What the energy passes on its way to the danger zones, with each store's gauge and bleed after it. */
export function energyPath({ parts }: Layout): Stop[] {
  const onPath = new Set(ofKind(parts, 'zone').flatMap((zone) => upstream(parts, zone).reverse()))
  const fittedTo = ({ id }: Part): Part[] =>
    parts.filter((part) => (part.kind === 'release' || part.kind === 'instrument') && part.from === id)
  let count = 0
  return [...onPath]
    .filter(({ kind }) => kind !== 'source')
    .flatMap((part) => [part, ...fittedTo(part)])
    .map((part) => ({ part, number: part.kind === 'isolator' || part.kind === 'release' ? ++count : null }))
}

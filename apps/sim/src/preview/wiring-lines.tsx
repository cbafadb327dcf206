import { type Energy, energyOf, feedersOf, type Layout, type Part, partsById } from '@lockstep/step-engine'
import { Line } from '@react-three/drei'
import type { ReactNode } from 'react'
import { Vector3 } from 'three'

export const ENERGY_COLOURS: Record<Energy, string> = {
  electrical: '#ffd21f',
  pneumatic: '#5fd4ff',
  hydraulic: '#ff8a2a',
  water: '#4f8dff',
  steam: '#ff7ad9',
  thermal: '#ff5a4d',
  gravity: '#b58cff',
  tension: '#62e08a',
}

/** A source has no place, so its line comes down from this far above what it feeds. */
const FROM_ABOVE = new Vector3(0, 0.6, 0)
const OVER_EVERYTHING = { segments: true, depthTest: false, transparent: true, toneMapped: false } as const

/** A straight line for every `from`: what the engine goes by, whatever the pipework shows. */
export function WiringLines({ layout: { parts } }: { layout: Layout }): ReactNode {
  const placeOf = (part: Part): Vector3 | null => ('at' in part ? new Vector3(...part.at) : null)
  const links = parts.flatMap((part) =>
    feedersOf(part).flatMap((id) => {
      const [feeder, end] = [partsById(parts).get(id), placeOf(part)]
      if (!feeder || !end) return []
      const energy = energyOf(parts, part.kind === 'store' ? { ...part, from: id } : feeder)
      return [{ energy, ends: [placeOf(feeder) ?? end.clone().add(FROM_ABOVE), end] }]
    }),
  )
  return Object.entries(ENERGY_COLOURS).map(([energy, colour]) => {
    const points = links.filter((link) => link.energy === energy).flatMap(({ ends }) => ends)
    if (points.length === 0) return null
    return (
      <group key={energy}>
        <Line points={points} color="#10161d" lineWidth={7} renderOrder={10} {...OVER_EVERYTHING} />
        <Line points={points} color={colour} lineWidth={4} renderOrder={11} {...OVER_EVERYTHING} />
      </group>
    )
  })
}

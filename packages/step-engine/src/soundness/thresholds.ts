import type { Problem } from '../scenario/problems.ts'
import type { Scenario } from '../scenario/schema.ts'
import { type Energy, energyOf, ofKind } from '../scenario/wiring.ts'

/** Ways to write a unit, each with how many of it make one of the threshold's own. */
type Units = Record<string, number>

const ANGLE: Units = { '°(?! ?[cf]\\b)|deg(?:rees?)?(?! ?(?:c|f|celsius|fahrenheit)\\b)': 1 }
const LENGTH: Units = { 'mm|millimet(?:re|er)s?': 1, 'cm|centimet(?:re|er)s?': 0.1, 'inch(?:es)?': 1 / 25.4 }
const TIME: Units = { 'ms|milliseconds?': 1, 's|secs?|seconds?': 0.001 }
const PRESSURE: Units = { 'barg?': 1, mbar: 1000, 'psig?': 14.504, kpa: 100 }
const LEVELS: Partial<Record<Energy, Units>> = {
  electrical: { 'v|volts?|vdc': 1 },
  thermal: { '° ?c?|degrees?': 1 },
}

const SPELT = 'zero one two three four five six seven eight nine ten'.split(' ')
const NUMBER = `(?<![\\w.,-])(\\d+(?:[.,]\\d+)?|${SPELT.join('|')})`
/** A converted figure is rounded by whoever writes it. */
const ROUNDING = 0.05

function thresholdsOf({ thresholds, parts }: Scenario): [name: string, value: number, units: Units][] {
  return [
    ['seatDeg', thresholds.seatDeg, ANGLE],
    ['shackleDeg', thresholds.shackleDeg, ANGLE],
    ['haspMm', thresholds.haspMm, LENGTH],
    ['easeMs', thresholds.easeMs, TIME],
    ...ofKind(parts, 'store').map((store): [string, number, Units] => [
      `residual.${store.id}`,
      thresholds.residual[store.id] ?? 0,
      LEVELS[energyOf(parts, store)] ?? PRESSURE,
    ]),
  ]
}

/** Gives a test that says which of the scenario's thresholds a text gives away, and in what words. */
export function thresholdIn(scenario: Scenario): (text: string) => string | undefined {
  const figures = thresholdsOf(scenario).flatMap(([name, value, units]) =>
    Object.entries(units).map(([unit, scale]) => ({
      name,
      value: value * scale,
      slack: value * scale * (scale === 1 ? 0 : ROUNDING),
      pattern: new RegExp(`${NUMBER}[\\s-]?(?:${unit})(?![a-z])`, 'gi'),
    })),
  )
  return (text) => {
    for (const { name, value, slack, pattern } of figures) {
      for (const [words, figure = ''] of text.matchAll(pattern)) {
        const said = /\d/.test(figure) ? Number(figure.replace(',', '.')) : SPELT.indexOf(figure.toLowerCase())
        if (value > 0 && Math.abs(said - value) <= slack) return `"${words}" gives away thresholds.${name}`
      }
    }
    return undefined
  }
}

function* textsIn(value: unknown, path: PropertyKey[]): Generator<[PropertyKey[], string]> {
  if (typeof value === 'string') yield [path, value]
  else if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value))
      yield* textsIn(inner, [...path, Array.isArray(value) ? Number(key) : key])
  }
}

export function* labelProblems(scenario: Scenario): Generator<Problem> {
  const givenAway = thresholdIn(scenario)
  for (const section of ['messages', 'structure', 'coaching'] as const) {
    for (const [path, text] of textsIn(scenario[section], [section])) {
      const leak = givenAway(text)
      if (leak) yield { path, message: `${leak}; say what good looks like instead, such as "at zero" or "at its stop"` }
    }
  }
}

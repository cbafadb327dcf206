/** One figure. `target` is the most that it may be, or null for a figure that is only reported. */
export function row(name, value, baseline, target = null, { under = false } = {}) {
  const round = (figure) => Number(figure.toPrecision(figure >= 1000 ? 7 : 3))
  return {
    name,
    value: round(value),
    baseline: round(baseline),
    target,
    met: target === null || (under ? value < target : value <= target),
  }
}

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]
}

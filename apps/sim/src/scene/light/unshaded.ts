/** About what the bake gives a surface that is in view, so that little changes when it arrives. */
const USUAL_SHARE = 0.88

/** Stands in for the bake of so many points. */
export const unshaded = (points: number): Float32Array => new Float32Array(points * 2).fill(USUAL_SHARE)

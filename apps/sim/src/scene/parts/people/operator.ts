import { matt, plastic, SAFETY_YELLOW } from '../../modelling/finishes.ts'
import { cloth, hiVisVest } from './figure.ts'
import { issued } from './looks.ts'
import { person } from './person.ts'

export const operator = person((looks) => {
  const overalls = cloth(issued(['#34496e', '#4b5058', '#2f5148'], looks))
  return {
    shirt: overalls,
    trousers: overalls,
    gloves: matt('#cdb67e'),
    hat: plastic('#f7f7f3'),
    earDefenders: SAFETY_YELLOW,
    banded: true,
    onTorso: (m) => hiVisVest(m, matt('#f76c12', 0.25), overalls),
  }
})

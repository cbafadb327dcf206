import type { GoalType } from '../scenario/goal-types.ts'
import { GROUP_RECIPES } from './group-recipes.ts'
import { LOCKOUT_RECIPES } from './lockout-recipes.ts'
import type { Recipe } from './moves.ts'
import { RESTORING_RECIPES } from './restoring-recipes.ts'
import { VERIFYING_RECIPES } from './verifying-recipes.ts'

/** How to meet each type of goal, from wherever the trainee left things. */
export const RECIPES: Record<GoalType, Recipe> = {
  ...LOCKOUT_RECIPES,
  ...VERIFYING_RECIPES,
  ...GROUP_RECIPES,
  ...RESTORING_RECIPES,
}

import { join } from 'node:path'
import { describeLeftOut, forgetLeftOut } from './left-out/left-out.ts'
import { ROOT, run, tool } from './run.ts'
import type { Tier } from './test-tiers.ts'

export function lintAndTypeCheck(): void {
  run([tool('@biomejs/biome', 'biome'), 'check', '--error-on-warnings'])
  for (const project of ['.', 'packages', 'packages/coach-hud', 'apps/sim', 'apps/sim/service-worker'])
    run([tool('typescript', 'tsc'), '-p', project])
}

/** `args` go to Playwright. Those of `npm test` pick from the browser tests of both tiers. */
export function runTests(tier: Tier, args: string[]): void {
  forgetLeftOut()
  // Each runner starts some twenty workers, which would all compile the same modules.
  process.env.NODE_COMPILE_CACHE ??= join(ROOT, 'node_modules/.cache/compiled')
  process.env.LOCKSTEP_TEST_TIER = tier
  run([tool('vitest'), 'run', '--tagsFilter', tier === 'long' ? 'long' : '!long'])
  if (tier === 'usual' && args.length > 0) delete process.env.LOCKSTEP_TEST_TIER
  run([tool('@playwright/test', 'playwright'), 'test', ...args])
  console.log(`\n${describeLeftOut()}`)
  if (tier === 'usual') console.log('\nThe slow tests are apart: npm run test-long')
}

import type { Reporter, TestModule } from 'vitest/node'
import { TIER } from '../test-tiers.ts'
import { noteLeftOut } from './left-out.ts'

export default class LeftOutReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const tests = modules.flatMap(({ moduleId: file, children }) =>
      [...children.allTests()].flatMap((test) => {
        const result = test.result()
        const isOfOtherTier = TIER !== undefined && test.tags.includes('long') !== (TIER === 'long')
        return result.state === 'skipped' && !isOfOtherTier ? [{ file, title: test.fullName, reason: result.note }] : []
      }),
    )
    noteLeftOut('unit', tests)
  }
}

import { layoutOf, RULES_VERSION, type Scenario, startRun, viewOf } from '@lockstep/step-engine'
import { Component, lazy, type ReactNode, Suspense, useMemo } from 'react'
import { useStore } from 'zustand'
import { app } from './app-state.ts'
import { RunScreen } from './hud/run-screen.tsx'
import { SessionContext } from './hud/session-context.ts'
import type { Setting } from './scene/stage.tsx'
import { StartPage } from './start/start-page.tsx'
import { t } from './wording.ts'

const Stage = lazy(() => import('./scene/stage.tsx'))

class SceneBoundary extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state: { cause: string | null } = { cause: null }

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: error instanceof Error ? error.message : String(error) }
  }

  override render(): ReactNode {
    const { cause } = this.state
    return cause === null ? (
      this.props.children
    ) : (
      <p className="curtain" role="alert">
        {t('scene.failed', { cause })}
      </p>
    )
  }
}

function backdropOf({ scenario, hash, job }: { scenario: Scenario; hash: string; job: string }): Setting {
  const header = { runId: 'backdrop', rulesVersion: RULES_VERSION, job, kind: 'learn', seed: 0 } as const
  return { scenarioHash: hash, layout: layoutOf(scenario, job), idle: viewOf(startRun(scenario, header)) }
}

/** One canvas lasts as long as the page. The screens come and go over it. */
export function App(): ReactNode {
  const session = useStore(app, (state) => state.session)
  const resuming = useStore(app, (state) => state.resuming)
  const behind = useStore(app, (state) => state.backdrop)
  const backdrop = useMemo(() => (behind ? backdropOf(behind) : undefined), [behind])
  const setting = session ? { ...session, idle: session.run.getInitialState() } : resuming ? undefined : backdrop

  return (
    <>
      {session ? (
        <SessionContext value={session}>
          <RunScreen key={session.runId} />
        </SessionContext>
      ) : (
        !resuming && <StartPage />
      )}
      <SceneBoundary>
        <Suspense fallback={<p className="curtain">{t('scene.loading')}</p>}>
          <Stage setting={setting} session={session} />
        </Suspense>
      </SceneBoundary>
    </>
  )
}

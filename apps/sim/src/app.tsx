import { Activity, type ReactNode, Suspense, useEffect, useMemo } from 'react'
import { useStore } from 'zustand'
import { app } from './app-state.ts'
import { RunScreen } from './hud/run-screen.tsx'
import { SessionContext } from './hud/session-context.ts'
import { keepFocus } from './keep-focus.ts'
import { losePicture, useDrawn } from './picture/picture.ts'
import { fetchPartsPanel } from './picture/without.tsx'
import { SceneBoundary } from './scene/boundary.tsx'
import { LazyStage } from './scene/lazy-stage.tsx'
import { idleSetting } from './scene/setting.ts'
import { StartPage } from './start/start-page.tsx'
import { InHeadset } from './vr/enter-vr.tsx'
import { headset } from './vr/presence.ts'
import { t } from './wording.ts'

/** One canvas lasts as long as the picture is on. The screens come and go over it. */
export function App(): ReactNode {
  const session = useStore(app, (state) => state.session)
  const resuming = useStore(app, (state) => state.resuming)
  const trainee = useStore(app, (state) => state.trainee)
  const Screen = useStore(app, ({ me, door }) => (door ? trainee?.Door : me ? trainee?.Home : StartPage))
  const behind = useStore(app, (state) => state.backdrop)
  const drawn = useDrawn()
  const inHeadset = useStore(headset) !== null
  const backdrop = useMemo(() => (behind ? idleSetting(behind) : undefined), [behind])
  const setting = session ? { ...session, idle: session.run.getInitialState() } : resuming ? undefined : backdrop
  useEffect(keepFocus, [])
  useEffect(() => {
    if (!drawn) fetchPartsPanel()
  }, [drawn])

  return (
    <>
      {session ? (
        <SessionContext value={session}>
          {/* Nobody in a headset can see the page, so it rests, and keeps whatever was being typed. */}
          <Activity mode={inHeadset ? 'hidden' : 'visible'}>
            <Suspense>
              <RunScreen key={session.runId} />
            </Suspense>
          </Activity>
          {inHeadset && <InHeadset />}
        </SessionContext>
      ) : (
        !resuming && Screen && <Screen />
      )}
      {drawn && (
        <section aria-label={t('scene.region')}>
          <SceneBoundary resetKey={setting?.scenarioHash} onFail={losePicture}>
            <LazyStage setting={setting} session={session} />
          </SceneBoundary>
        </section>
      )}
    </>
  )
}

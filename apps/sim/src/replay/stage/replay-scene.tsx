import { reveal, viewOf } from '@lockstep/step-engine'
import { type ReactNode, useMemo } from 'react'
import { useShallow } from 'zustand/shallow'
import { createStore } from 'zustand/vanilla'
import { EnergyLabels } from '../../hud/pins.tsx'
import Stage from '../../scene/stage.tsx'
import { useLook, usePlayback, useUnnamed, useViewing } from '../viewing.ts'
import { NO_MARKS } from './marks.ts'
import { MarksLayer } from './marks-layer.tsx'
import { ReplayDirector } from './replay-director.tsx'

export default function ReplayScene(): ReactNode {
  const viewing = useViewing()
  const { layout, replay, run } = viewing
  const setting = useMemo(
    () => ({ scenarioHash: replay.runId, layout, idle: viewOf(run.timeline.after(0)) }),
    [replay, layout, run],
  )
  const marks = useMemo(() => createStore(() => NO_MARKS), [])
  const energy = useLook((look) => look.energy)
  const live = usePlayback(useShallow(({ state }) => (energy ? reveal(state).live : undefined)))
  const unnamed = useUnnamed()
  return (
    <>
      <Stage
        setting={setting}
        session={null}
        direct={(workshop, tier) => <ReplayDirector {...{ workshop, tier, viewing, marks, live, unnamed }} />}
      />
      <div className="energy-labels">
        <EnergyLabels layout={layout} live={live} />
      </div>
      <MarksLayer marks={marks} />
    </>
  )
}

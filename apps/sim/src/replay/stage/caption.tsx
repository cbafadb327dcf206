import { type Finding, partName, viewOf } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { t } from '../../console/wording.ts'
import { captionOf } from '../../hud/captions.ts'
import { tAbout } from '../../hud/part-words.ts'
import { t as tRun } from '../../wording.ts'
import { Measured } from '../measured.tsx'
import { Outcome, worstFirst } from '../outcome.tsx'
import { Sign } from '../sign.tsx'
import { type Deed, deedAt } from '../story.ts'
import { usePlayback, useUnnamed, useViewing } from '../viewing.ts'
import { deedWords, failureWords, stepWords } from '../words.ts'

function Found({ finding, deed: { failure } }: { finding: Finding; deed: Deed }): ReactNode {
  const { layout } = useViewing()
  const { grade, code, part, harm, citation } = finding
  return (
    <>
      <p className="remark" data-tone={grade}>
        <Sign name={grade} />
        <b>
          {tRun(`debrief.grades.${grade}`)}. {harm && `${tAbout(layout, `consequence.${harm}.title`, part)}. `}
          {failureWords(layout, finding)}
        </b>
      </p>
      <p className="caption-why">
        {tRun(`errors.${code}.why`)}{' '}
        <span className="fine">{[partName(layout, part), citation].filter(Boolean).join(' · ')}</span>
      </p>
      {failure?.measure && <Measured measure={failure.measure} part={failure.part} />}
    </>
  )
}

/** What has just been done, and how it was judged. */
export function Caption(): ReactNode {
  const { layout, player } = useViewing()
  const deed = usePlayback(({ deeds, seq }) => deedAt(deeds, seq))
  const isDone = usePlayback(({ seq }) => seq === deed?.seq)
  const step = usePlayback(({ state }) => viewOf(state).currentStep)
  const playing = usePlayback((now) => now.playing)
  const awaited = usePlayback((now) => now.awaited)
  const findings = usePlayback((now) => now.findings)
  const unnamed = useUnnamed()
  const [finding] = isDone ? worstFirst(findings.filter(({ seq }) => seq === deed?.seq)) : []
  const heard = deed?.events.flatMap((event) => {
    if (event.type === 'reported') return event.outcome ?? tRun('notices.falseReport')
    return (event.type === 'cue' && captionOf(layout, event)) || []
  })
  const isComing = awaited && !playing
  const done = isDone && deed
  return (
    <div className="caption" data-tone={finding?.grade} role="status" aria-live={playing ? 'off' : 'polite'}>
      <div>
        <p className="caption-deed">
          {!isComing && (
            <span className="caption-step">{t('replay.stage.step', stepWords(layout, finding?.step ?? step))}</span>
          )}
          <b>
            {deed
              ? unnamed(deedWords(layout, isDone ? deed : { ...deed, after: player.now.state.plant }))
              : t('replay.deeds.start')}
          </b>{' '}
          {done && !finding && <span>{[...new Set(heard)].join(' ')}</span>}
        </p>
        {done && (finding ? <Found finding={finding} deed={deed} /> : <Outcome deed={deed} />)}
        {!deed && <p className="caption-why">{layout.words.jobs[layout.job.id]?.brief}</p>}
      </div>
      {isComing && (
        <p className="caption-coming">
          {t('replay.stage.coming', { grade: tRun(`debrief.grades.${awaited.grade}`).toLowerCase() })}
          <button type="button" className="primary" onClick={() => player.playOrPause()}>
            {t('replay.stage.play')}
          </button>
        </p>
      )}
    </div>
  )
}

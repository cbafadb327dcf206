import { partName } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { t } from '../../console/wording.ts'
import { firstLook, partOf, triesIn } from '../laid-over.ts'
import { Measured } from '../measured.tsx'
import { Done, Failed } from '../outcome.tsx'
import type { Try } from '../story.ts'
import { useLook, usePlayback, useViewing } from '../viewing.ts'
import { stepWords } from '../words.ts'
import { MomentRow } from './moment-row.tsx'

function Row({ made }: { made: Try }): ReactNode {
  const { layout } = useViewing()
  const { seq, number, failure, finished, aim } = made
  const when = usePlayback((now) => (now.seq < seq ? 'ahead' : now.seq === seq ? 'now' : 'past'))
  const measure = failure?.measure ?? aim?.measure
  const part = partOf(made)
  return (
    <li className="try">
      <MomentRow at={made} when={when}>
        <b className="try-number" data-hit={!failure}>
          {number}
        </b>
        {failure ? (
          <Failed failure={failure} seq={seq} />
        ) : (
          <Done>{t(finished ? 'replay.tries.finished' : 'replay.tries.hit')}</Done>
        )}
        {part && <small className="fine">{partName(layout, part)}</small>}
        {part && measure && <Measured measure={measure} part={part} />}
      </MomentRow>
    </li>
  )
}

export function Tries(): ReactNode {
  const { layout, layOver, look } = useViewing()
  const tries = usePlayback((now) => now.tries)
  const laid = useLook(({ laidOver }) => laidOver?.step)
  if (tries.length === 0) return <p className="empty">{t('replay.tries.none')}</p>
  return layout.steps.map(({ id: step }) => {
    const own = tries.filter((one) => one.step === step)
    return (
      own.length > 0 && (
        <section key={step} className="step-tries">
          <header className="row spread">
            <h2>{t('replay.stage.step', stepWords(layout, step))}</h2>
            {triesIn(tries, { step, part: null }).length > 1 && (
              <button
                type="button"
                className="quiet"
                aria-pressed={laid === step}
                onClick={() => (laid === step ? look.setState({ laidOver: null }) : layOver(firstLook(tries, step)))}
              >
                {t('replay.tries.lay')}
              </button>
            )}
          </header>
          <ol className="moments">
            {own.map((one) => (
              <Row key={one.number} made={one} />
            ))}
          </ol>
        </section>
      )
    )
  })
}

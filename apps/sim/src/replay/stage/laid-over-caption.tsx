import type { ReactNode } from 'react'
import { t } from '../../console/wording.ts'
import { shortName } from '../../hud/part-words.ts'
import { type LaidOver, partsTried, triesIn } from '../laid-over.ts'
import { Switch } from '../switch.tsx'
import { usePlayback, useViewing } from '../viewing.ts'
import { stepWords } from '../words.ts'

export function LaidOverCaption({ laidOver }: { laidOver: LaidOver }): ReactNode {
  const { layout, layOver, look, replay } = useViewing()
  const tries = usePlayback((now) => now.tries)
  const { step, part } = laidOver
  const parts = partsTried(tries, step)
  const aims = triesIn(tries, laidOver).flatMap(({ aim }) => aim?.of ?? [])
  return (
    <div className="caption" role="status">
      <div>
        <p className="caption-deed">
          <b>{t('replay.tries.laid', stepWords(layout, step))}</b>
        </p>
        <p className="caption-why">
          {t(aims.length > 0 ? 'replay.tries.key' : 'replay.tries.numbered')}{' '}
          {replay.showsNumbers && part && aims.some((of) => of !== 'handle') && t('replay.tries.limit')}
        </p>
        {parts.length > 1 && (
          <Switch<string | null>
            label={t('replay.tries.part')}
            options={[...parts.map((id) => [id, shortName(layout, id)] as const), [null, t('replay.tries.everywhere')]]}
            value={part}
            onChange={(chosen) => layOver({ step, part: chosen })}
          />
        )}
      </div>
      <button type="button" className="quiet" onClick={() => look.setState({ laidOver: null })}>
        {t('replay.tries.stop')}
      </button>
    </div>
  )
}

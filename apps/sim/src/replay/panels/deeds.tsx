import { memo, type ReactNode } from 'react'
import { t } from '../../console/wording.ts'
import { Outcome } from '../outcome.tsx'
import { countBy, type Deed } from '../story.ts'
import { usePlayback, useUnnamed, useViewing } from '../viewing.ts'
import { deedWords } from '../words.ts'
import { MomentRow, type When, whenOf } from './moment-row.tsx'

const START = { seq: 0, atMs: 0 }

const Row = memo(function Row({
  deed,
  when,
  unnamed,
}: {
  deed: Deed
  when: When
  unnamed(text: string): string
}): ReactNode {
  const { layout } = useViewing()
  return (
    <li>
      <MomentRow at={deed} when={when}>
        {unnamed(deedWords(layout, deed))}
        <Outcome deed={deed} />
      </MomentRow>
    </li>
  )
})

export function Deeds(): ReactNode {
  const deeds = usePlayback((now) => now.deeds)
  const done = usePlayback((now) => {
    const finished = countBy(now.deeds, now.seq)
    return finished + ((now.deeds[finished]?.action.seq ?? Number.POSITIVE_INFINITY) <= now.seq ? 1 : 0)
  })
  const unnamed = useUnnamed()
  return (
    <ol className="moments">
      <li>
        <MomentRow at={START} when={done === 0 ? 'now' : 'past'}>
          {t('replay.deeds.start')}
        </MomentRow>
      </li>
      {deeds.map((deed, i) => (
        <Row key={deed.action.seq} deed={deed} when={whenOf(i, done)} unnamed={unnamed} />
      ))}
    </ol>
  )
}

import type { ReactNode } from 'react'
import { t } from '../../console/wording.ts'
import { Switch } from '../switch.tsx'
import { PANELS, useFollowed, useLook, useNotes, usePlayback, useViewing } from '../viewing.ts'
import { Deeds } from './deeds.tsx'
import { Findings } from './findings.tsx'
import { Notes } from './notes.tsx'
import { Talk } from './talk.tsx'
import { Tries } from './tries.tsx'

const BODIES = { findings: Findings, deeds: Deeds, tries: Tries, talk: Talk, notes: Notes }

export function Panels(): ReactNode {
  const { look } = useViewing()
  const panel = useLook((now) => now.panel)
  const counts = {
    findings: usePlayback(({ findings }) => findings.length),
    deeds: 0,
    tries: 0,
    talk: useFollowed(({ conversation }) => conversation.length),
    notes: useNotes().length,
  }
  const Body = BODIES[panel]
  return (
    <aside className="replay-side">
      <Switch
        label={t('replay.panels.label')}
        options={PANELS.map((name) => [
          name,
          <>
            {t(`replay.panels.${name}`)} {counts[name] > 0 && <small>{counts[name]}</small>}
          </>,
        ])}
        value={panel}
        onChange={(chosen) => look.setState({ panel: chosen })}
      />
      <section key={panel} className="replay-panel" aria-label={t(`replay.panels.${panel}`)}>
        <Body />
      </section>
    </aside>
  )
}

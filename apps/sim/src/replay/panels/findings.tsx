import { type Finding, partName, reveal } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { t } from '../../console/wording.ts'
import { t as tRun } from '../../wording.ts'
import { worstFirst } from '../outcome.tsx'
import { Sign } from '../sign.tsx'
import { useFollowed, usePlayback, useViewing } from '../viewing.ts'
import { clockOf, failureWords } from '../words.ts'

function FindingCard({ finding }: { finding: Finding }): ReactNode {
  const { layout, player } = useViewing()
  const { grade, code, part, citation, rewound, corrected, seq, atMs } = finding
  const isNow = usePlayback((now) => now.seq === seq || now.awaited === finding)
  return (
    <li className="replay-card" data-tone={grade} aria-current={isNow}>
      <p className="remark" data-tone={grade}>
        <Sign name={grade} />
        <b>{tRun(`debrief.grades.${grade}`)}</b>
        <time>{clockOf(atMs)}</time>
        {(rewound || corrected) && (
          <span className="badge">{tRun(rewound ? 'debrief.rewound' : 'debrief.corrected')}</span>
        )}
      </p>
      <p>
        <strong>{failureWords(layout, finding)}</strong> {tRun(`errors.${code}.why`)}
      </p>
      <p className="fine">{[partName(layout, part), citation].filter(Boolean).join(' · ')}</p>
      <p className="row">
        <button type="button" className="quiet" onClick={() => player.seekBefore(finding)}>
          {t('replay.findings.before')}
        </button>
        <button type="button" className="quiet" onClick={() => player.seek(seq)}>
          {t('replay.findings.at')}
        </button>
      </p>
    </li>
  )
}

export function Findings(): ReactNode {
  const { run } = useViewing()
  const findings = usePlayback((now) => now.findings)
  const isOver = useFollowed(({ results }) => results !== null)
  const { faults } = reveal(run.timeline.last)
  return (
    <>
      {findings.length === 0 && (
        <p className="empty">{t(isOver ? 'replay.findings.none' : 'replay.findings.noneYet')}</p>
      )}
      <ul className="replay-cards">
        {worstFirst(findings).map((finding) => (
          <FindingCard key={`${finding.seq} ${finding.code} ${finding.part}`} finding={finding} />
        ))}
      </ul>
      {faults.length > 0 && <h2>{t('replay.findings.faults')}</h2>}
      <ul className="replay-cards">
        {faults.map(({ id, name, clue, seen, reported }) => (
          <li key={id} className="replay-card">
            <p>
              <strong>{name}.</strong> {clue}
            </p>
            <p className="fine">{t(`replay.findings.${reported ? 'reported' : seen ? 'seen' : 'unseen'}`)}</p>
          </li>
        ))}
      </ul>
    </>
  )
}

import type { InStep } from '@lockstep/protocol/replay'
import { memo, type ReactNode } from 'react'
import { t } from '../console/wording.ts'
import { Sign, type SignName } from './sign.tsx'
import { useFollowed, useNotes, usePlayback, useViewing } from './viewing.ts'
import { clockOf, failureWords, stepWords } from './words.ts'

interface Mark extends InStep {
  sign: SignName
  words: string
}

/** Later ones lie on top. */
const LAYERS: SignName[] = ['talk', 'done', 'miss', 'note', 'minor', 'major', 'critical']

/** Shortcuts for a pointer. The keyboard reaches the same moments through the panels. */
const Marks = memo(function Marks({ lengthMs }: { lengthMs: number }): ReactNode {
  const { layout, player } = useViewing()
  const tries = usePlayback((now) => now.tries)
  const findings = usePlayback((now) => now.findings)
  const conversation = useFollowed((run) => run.conversation)
  const mark = ({ seq, atMs }: InStep, sign: SignName, words: string): Mark => ({ seq, atMs, sign, words })
  const marks = [
    ...conversation.map((line) => mark(line, 'talk', t(`replay.who.${line.role}`))),
    ...useNotes().map((note) => mark(note, 'note', t('replay.who.note'))),
    ...findings.map((finding) => mark(finding, finding.grade, failureWords(layout, finding))),
    ...tries.flatMap((one) => {
      if (one.finished) return mark(one, 'done', t('replay.stage.step', stepWords(layout, one.step)))
      return one.failure && !findings.some(({ seq }) => seq === one.seq)
        ? mark(one, 'miss', failureWords(layout, one.failure))
        : []
    }),
  ]
  const distinct = new Map(marks.map((one) => [`${one.sign} ${one.seq}`, one]))
  return (
    <div className="scrub-marks" aria-hidden="true">
      {[...distinct].map(([key, { seq, atMs, sign, words }]) => (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          title={`${clockOf(atMs)} ${words}`}
          style={{ left: `${Math.min(100, (100 * atMs) / lengthMs)}%`, zIndex: LAYERS.indexOf(sign) }}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => player.seek(seq, atMs)}
        >
          <Sign name={sign} />
        </button>
      ))}
    </div>
  )
})

export function Scrubber(): ReactNode {
  const { player } = useViewing()
  // Rounded, so that playing does not lay the page out again for every frame.
  const atMs = usePlayback((now) => (now.playing ? Math.floor(now.atMs / 100) * 100 : Math.floor(now.atMs)))
  const lengthMs = usePlayback((now) =>
    Math.max(1, now.live ? Math.ceil(now.lengthMs / 1000) * 1000 : Math.ceil(now.lengthMs)),
  )
  const live = usePlayback((now) => now.live)
  const thumbMs = live ? lengthMs : atMs
  const [time, length] = [clockOf(atMs), clockOf(live ? atMs : lengthMs)]
  return (
    <>
      <div className="scrub">
        <Marks lengthMs={lengthMs} />
        <input
          type="range"
          aria-label={t('replay.transport.position')}
          aria-valuetext={t('replay.transport.at', { time, length })}
          max={lengthMs}
          value={thumbMs}
          style={{ backgroundSize: `${(100 * thumbMs) / lengthMs}% 6px, 100% 6px` }}
          onChange={({ target }) => player.scrub(target.valueAsNumber)}
        />
      </div>
      <p className="replay-clock" aria-hidden="true">
        <b>{time}</b> / {length}
      </p>
    </>
  )
}

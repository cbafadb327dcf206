import { RUN_KINDS, type RunKind } from '@lockstep/step-engine'
import { type ReactNode, useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { app, beginRun, showBackdrop } from '../app-state.ts'
import { FreeArea } from '../hud/free-area.tsx'
import { t } from '../wording.ts'

export function StartPage(): ReactNode {
  const { catalogue, trouble, unfinished } = useStore(app)
  const [kind, setKind] = useState<RunKind>('practice')
  const jobs = (catalogue?.scenarios ?? []).flatMap((entry) =>
    entry.jobs.map(({ id, title }) => ({ entry, job: id, title })),
  )
  const [first] = jobs
  const shown = first?.entry
  useEffect(() => void (shown && showBackdrop(shown)), [shown])
  const problem = trouble ?? (catalogue && !first ? 'noScenarios' : null)

  return (
    <main className="start">
      <div className="start-panel">
        <h1>
          <img src="/icon.svg" alt="" width={44} height={44} />
          {t('start.name')}
        </h1>
        <p className="start-lead">{t('start.lead')}</p>
        {problem && (
          <p className="warning" role="alert">
            {t(`start.trouble.${problem}`)}
          </p>
        )}
        <button
          type="button"
          className="primary start-guest"
          disabled={!first}
          onClick={() => first && beginRun(first.entry, first.job, 'learn')}
        >
          {t('start.guest')}
        </button>
        {unfinished ? (
          <a className="button" href={`#/run/${unfinished.header.runId}`}>
            {t('start.resume', { kind: t(`kinds.${unfinished.header.kind}.name`) })}
          </a>
        ) : (
          <p className="fine">{t('start.guestNote')}</p>
        )}

        <fieldset className="choices">
          <legend>{t('start.choose')}</legend>
          {RUN_KINDS.map((one) => (
            <label key={one}>
              <input type="radio" name="kind" checked={kind === one} onChange={() => setKind(one)} />
              <span>
                <strong>{t(`kinds.${one}.name`)}</strong> {t(`kinds.${one}.about`)}
              </span>
            </label>
          ))}
        </fieldset>
        {jobs.map(({ entry, job, title }) => (
          <button key={`${entry.hash} ${job}`} type="button" onClick={() => beginRun(entry, job, kind)}>
            {t('start.begin', { machine: entry.machineTag, job: title })}
          </button>
        ))}
        <p className="fine start-limit">{t('start.limit')}</p>
      </div>
      <FreeArea />
    </main>
  )
}

import { MAX_TAG_FIELD, ofKind, partName, SYMPTOMS } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { sound } from '../sound/soundscape.ts'
import { t } from '../wording.ts'
import { Dialog } from './dialog.tsx'
import { PartState } from './part-card.tsx'
import { choosableParts, visit } from './pins.tsx'
import { PlacardDialog } from './placard-dialog.tsx'
import { useRun, useScreen, useSession } from './session-context.ts'

function PartsDialog(): ReactNode {
  const session = useSession()
  return (
    <Dialog title={t('run.parts')}>
      <div className="parts-list">
        {choosableParts(session.layout).map((part) => (
          <button key={part.id} type="button" onClick={() => visit(session, part.id)}>
            {partName(session.layout, part.id)} <PartState part={part} />
          </button>
        ))}
      </div>
    </Dialog>
  )
}

function ReportDialog(): ReactNode {
  const { layout, run, hands, screen } = useSession()
  const parts = choosableParts(layout).filter(({ kind }) => kind !== 'person' && kind !== 'fixture')

  function report(form: FormData): void {
    const symptom = SYMPTOMS.find((one) => one === form.get('symptom'))
    screen.setState({ dialog: null })
    if (symptom) run.dispatch({ type: 'report', part: String(form.get('part')), symptom })
  }

  return (
    <Dialog title={t('run.report')}>
      <form action={report}>
        <p className="fine">{t('report.lead')}</p>
        <label className="field">
          {t('report.part')}
          <select
            name="part"
            required
            data-first
            defaultValue={parts.find(({ id }) => id === hands.state.chosen)?.id ?? ''}
          >
            <option value="" disabled>
              {t('report.choose')}
            </option>
            {parts.map(({ id }) => (
              <option key={id} value={id}>
                {partName(layout, id)}
              </option>
            ))}
          </select>
        </label>
        <fieldset className="choices">
          <legend>{t('report.symptom')}</legend>
          {SYMPTOMS.map((symptom) => (
            <label key={symptom}>
              <input type="radio" name="symptom" value={symptom} required />
              {t(`report.symptoms.${symptom}`)}
            </label>
          ))}
        </fieldset>
        <button type="submit" className="primary">
          {t('report.send')}
        </button>
      </form>
    </Dialog>
  )
}

function TagDialog(): ReactNode {
  const { layout, run, hands, screen } = useSession()
  const tags = ofKind(layout.parts, 'device').filter(({ model }) => model === 'tag')
  const device = (tags.find(({ id }) => id === hands.state.held) ?? tags[0])?.id ?? ''
  const today = new Date().toLocaleDateString(undefined, { dateStyle: 'medium' })
  const writing = run.getState().devices[device]?.writing ?? { name: '', date: today, job: '' }

  function write(form: FormData): void {
    const field = (name: string): string =>
      String(form.get(name) ?? '')
        .trim()
        .slice(0, MAX_TAG_FIELD)
    screen.setState({ dialog: null })
    run.dispatch({ type: 'write', device, name: field('name'), date: field('date'), job: field('job') })
  }

  return (
    <Dialog title={t('actions.write')} className="tag-form">
      <form action={write}>
        <p className="tag-danger">
          <b>{t('signs.danger')}</b>
        </p>
        <p className="tag-order">
          {t('signs.doNot')} {t('signs.operate')}
        </p>
        {(['name', 'date', 'job'] as const).map((name) => (
          <label key={name} className="field">
            {t(`tag.${name}`)}
            <input
              name={name}
              defaultValue={writing[name]}
              maxLength={MAX_TAG_FIELD}
              autoComplete="off"
              data-first={name === 'name' || undefined}
            />
          </label>
        ))}
        <button type="submit" className="primary">
          {t('tag.done')}
        </button>
      </form>
    </Dialog>
  )
}

function MenuDialog(): ReactNode {
  const { run, screen } = useSession()
  const muted = useStore(sound, (state) => state.muted)
  const canRewind = useRun((view) => view.canRewind)
  const ended = useRun((view) => view.status === 'ended')
  const closeAnd = (type: 'rewind' | 'quit') => (): void => {
    screen.setState({ dialog: null })
    run.dispatch({ type })
  }
  return (
    <Dialog title={t('run.menu')}>
      <div className="menu">
        <button type="button" onClick={() => sound.setState({ muted: !muted })}>
          {t(muted ? 'menu.soundOn' : 'menu.soundOff')}
        </button>
        {canRewind && (
          <button type="button" onClick={closeAnd('rewind')}>
            {t('menu.rewind')}
          </button>
        )}
        <a className="button" href="#/">
          {t(ended ? 'debrief.home' : 'menu.leave')}
        </a>
        {!ended && (
          <button type="button" onClick={closeAnd('quit')}>
            {t('menu.quit')}
          </button>
        )}
      </div>
      <h3>{t('menu.controls')}</h3>
      <p className="fine">{t('menu.pointer')}</p>
      <p className="fine">{t('menu.keyboard')}</p>
    </Dialog>
  )
}

const DIALOGS = { placard: PlacardDialog, parts: PartsDialog, report: ReportDialog, tag: TagDialog, menu: MenuDialog }

export function Dialogs(): ReactNode {
  const name = useScreen((screen) => screen.dialog)
  const Shown = name && DIALOGS[name]
  return Shown && <Shown />
}

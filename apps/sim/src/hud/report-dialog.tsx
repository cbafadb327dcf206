import { isProp, type Layout, ofKind, type Part, partName, symptomsOf } from '@lockstep/step-engine'
import { type ReactNode, useState } from 'react'
import { t } from '../wording.ts'
import { Dialog } from './dialog.tsx'
import { tAbout } from './part-words.ts'
import { groupedParts } from './parts-dialog.tsx'
import { useSession } from './session-context.ts'

/** Whatever can be gone to, and the kit that a life can hang on. */
export function reportableParts(layout: Layout): { title: string; parts: Part[] }[] {
  const kit = ofKind(layout.parts, 'device').filter((device) => device.model === 'meter' || isProp(device))
  return [...groupedParts(layout), ...(kit.length > 0 ? [{ title: t('report.kit'), parts: kit }] : [])]
}

export function ReportDialog(): ReactNode {
  const { layout, run, hands, screen } = useSession()
  const groups = reportableParts(layout)
  const find = (id: string | null): Part | undefined =>
    groups.flatMap(({ parts }) => parts).find((one) => one.id === id)
  const [part, setPart] = useState(find(hands.state.held) ?? find(hands.state.chosen))

  function report(form: FormData): void {
    const symptom = part && symptomsOf(part).find((one) => one === form.get('symptom'))
    screen.setState({ dialog: null })
    if (symptom) run.dispatch({ type: 'report', part: part.id, symptom })
  }

  return (
    <Dialog title={t('run.report')}>
      <form action={report}>
        <p className="fine">{t('report.lead')}</p>
        <label className="field">
          {t('report.part')}
          <select required data-first value={part?.id ?? ''} onChange={({ target }) => setPart(find(target.value))}>
            <option value="" disabled>
              {t('report.choose')}
            </option>
            {groups.map(({ title, parts }) => (
              <optgroup key={title} label={title}>
                {parts.map(({ id }) => (
                  <option key={id} value={id}>
                    {partName(layout, id)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        {part && (
          <fieldset className="choices">
            <legend>{t('report.symptom')}</legend>
            {symptomsOf(part).map((symptom) => (
              <label key={symptom}>
                <input type="radio" name="symptom" value={symptom} required />
                {tAbout(layout, `report.symptoms.${symptom}`, part.id)}
              </label>
            ))}
          </fieldset>
        )}
        <button type="submit" className="primary">
          {t('report.send')}
        </button>
      </form>
    </Dialog>
  )
}

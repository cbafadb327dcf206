import { type Course, ITEM_RESULTS, type ItemResult, SITE_ITEM_ID } from '@lockstep/protocol/records'
import { type ReactNode, useState } from 'react'
import { t } from '../wording.ts'

const PREFIX = 'item '

/** Takes the checklist's marks out of a form's values. */
export function withItems(values: Record<string, unknown>): object {
  const marks = Object.entries(values).filter(([name]) => name.startsWith(PREFIX))
  const rest = Object.entries(values).filter(([name]) => !name.startsWith(PREFIX))
  const items = Object.fromEntries(marks.map(([name, mark]) => [name.slice(PREFIX.length), mark]))
  return { ...Object.fromEntries(rest), items }
}

/** The items of the printed checklist, in its order. */
export function Checklist({ job }: { job: Course['jobs'][number] }): ReactNode {
  const site = { id: SITE_ITEM_ID, title: t('records.checklist.siteItem'), detail: t('records.checklist.siteDetail') }
  const items = [...job.points, site, ...job.steps]
  const [marks, setMarks] = useState<Record<string, ItemResult>>({})
  const markTheRest = (): void =>
    setMarks(Object.fromEntries(items.map(({ id }) => [id, marks[id] ?? ('seen' as const)])))
  return (
    <>
      <table className="table checklist">
        <thead>
          <tr>
            <th>{t('records.form.item')}</th>
            {ITEM_RESULTS.map((result) => (
              <th key={result}>{t(`records.items.${result}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map(({ id, title, detail }) => (
            <tr key={id}>
              <th scope="row">
                <strong>{title}</strong> <span className="fine">{detail}</span>
              </th>
              {ITEM_RESULTS.map((result) => (
                <td key={result}>
                  <label className="check">
                    <input
                      type="radio"
                      name={PREFIX + id}
                      value={result}
                      aria-label={`${title}: ${t(`records.items.${result}`)}`}
                      checked={marks[id] === result}
                      onChange={() => setMarks({ ...marks, [id]: result })}
                      required
                    />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row spread">
        <p className="fine">{t('records.checklist.rule')}</p>
        <button type="button" className="quiet" onClick={markTheRest}>
          {t('records.form.restSeen')}
        </button>
      </div>
    </>
  )
}

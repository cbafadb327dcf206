import { type ClassSummary, MAX_NAME_LENGTH } from '@lockstep/protocol/people'
import { type ReactNode, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { dayOf } from '../../dates.ts'
import { ActionButton, Field, Form } from '../ui/form.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Modal } from '../ui/modal.tsx'
import { change, useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { TableHead } from './table-head.tsx'
import './roster.css'

function NameField({ name }: { name?: string }): ReactNode {
  return (
    <Field
      label={t('roster.classes.name')}
      note={t('roster.classes.example')}
      name="name"
      defaultValue={name}
      maxLength={MAX_NAME_LENGTH}
      autoComplete="off"
      required
    />
  )
}

function ClassRow({ of }: { of: ClassSummary }): ReactNode {
  const [asking, ask] = useState<'rename' | 'archive' | null>(null)
  const close = (): void => ask(null)
  const save = (body: object): Promise<void> => change('PATCH', `/api/classes/${of.id}`, body).then(close)
  return (
    <tr>
      <th scope="row">
        <Link href={`/classes/${of.id}`} className="class-link">
          <bdi>{of.name}</bdi>
        </Link>
      </th>
      <td className="typed-code">{of.code}</td>
      <td>{of.size}</td>
      <td>{dayOf(of.createdAt)}</td>
      <td>
        <div className="row row-actions">
          <button type="button" className="quiet" onClick={() => ask('rename')}>
            {t('roster.classes.rename')}
          </button>
          {of.archived ? (
            <ActionButton className="quiet" onPress={() => save({ archived: false })}>
              {t('roster.classes.restore')}
            </ActionButton>
          ) : (
            <button type="button" className="quiet" onClick={() => ask('archive')}>
              {t('roster.classes.archive')}
            </button>
          )}
        </div>
        {asking === 'rename' && (
          <Modal title={t('roster.classes.rename')} onClose={close}>
            <Form submit={t('roster.classes.save')} onSubmit={save}>
              <NameField name={of.name} />
            </Form>
          </Modal>
        )}
        {asking === 'archive' && (
          <Modal title={t('roster.classes.archiveTitle')} onClose={close}>
            <Form danger submit={t('roster.classes.archive')} onSubmit={() => save({ archived: true })}>
              <strong>
                <bdi>{of.name}</bdi>
              </strong>
              <p>{t('roster.classes.archiveLead')}</p>
            </Form>
          </Modal>
        )}
      </td>
    </tr>
  )
}

function ClassTable({ classes }: { classes: ClassSummary[] }): ReactNode {
  return (
    <div className="card scrolls">
      <table className="table class-table">
        <TableHead
          headings={[
            t('roster.classes.name'),
            t('shell.classCode'),
            t('roster.classes.size'),
            t('roster.classes.created'),
          ]}
        />
        <tbody>
          {classes.map((one) => (
            <ClassRow key={one.id} of={one} />
          ))}
        </tbody>
      </table>
    </div>
  )
}

function ClassLists({ classes }: { classes: ClassSummary[] }): ReactNode {
  const current = classes.filter(({ archived }) => !archived)
  const archived = classes.filter(({ archived }) => archived)
  return (
    <>
      {current.length > 0 ? (
        <ClassTable classes={current} />
      ) : (
        <p className="empty">{t(archived.length > 0 ? 'roster.classes.allArchived' : 'roster.classes.none')}</p>
      )}
      {archived.length > 0 && (
        <details className="fold">
          <summary>{t('roster.classes.archived', { count: archived.length })}</summary>
          <ClassTable classes={archived} />
        </details>
      )}
    </>
  )
}

export function ClassesPage(): ReactNode {
  const [adding, setAdding] = useState(false)
  const [, go] = useLocation()
  const add = async (values: object): Promise<void> =>
    go(`/classes/${(await change<ClassSummary>('POST', '/api/classes', values)).id}/people`)
  return (
    <div className="stack classes-page">
      <header className="row spread">
        <h1>{t('roster.classes.title')}</h1>
        <button type="button" className="primary" onClick={() => setAdding(true)}>
          {t('roster.classes.new')}
        </button>
      </header>
      <Loaded from={useApi<ClassSummary[]>('/api/classes')}>{(classes) => <ClassLists classes={classes} />}</Loaded>
      {adding && (
        <Modal title={t('roster.classes.new')} onClose={() => setAdding(false)}>
          <Form submit={t('roster.classes.create')} onSubmit={add}>
            <NameField />
          </Form>
        </Modal>
      )}
    </div>
  )
}

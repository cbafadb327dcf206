import type { Assignment } from '@lockstep/protocol/assignments'
import { type ReactNode, useState } from 'react'
import { api } from '../api.ts'
import { Form } from '../console/ui/form.tsx'
import { Modal } from '../console/ui/modal.tsx'
import { Name } from '../console/ui/names.tsx'
import { t } from '../console/wording.ts'
import { deedAt } from './story.ts'
import { useUnnamed, useViewing } from './viewing.ts'
import { clockOf, deedWords } from './words.ts'

function Assigned({ assignment: { from, classId } }: { assignment: Assignment }): ReactNode {
  const { player, layout } = useViewing()
  const unnamed = useUnnamed()
  const seq = from?.seq ?? 0
  const deed = deedAt(player.now.deeds, seq)
  return (
    <>
      <p role="status">
        {deed
          ? t('replay.practise.done', { time: clockOf(deed.atMs), deed: unnamed(deedWords(layout, deed)) })
          : t('replay.practise.doneAtStart')}
      </p>
      {seq < player.now.seq && <p className="fine">{t('replay.practise.earlier')}</p>}
      <a href={`/console.html#/classes/${classId}/assignments`}>{t('replay.practise.see')}</a>
    </>
  )
}

export function PractiseDialog({ onClose }: { onClose(): void }): ReactNode {
  const { replay, player } = useViewing()
  const [assignment, setAssignment] = useState<Assignment | null>(null)
  const { seq, atMs } = player.now
  const assign = ({ who }: Record<string, string>): Promise<void> =>
    api<Assignment>('POST', `/api/runs/${replay.runId}/practise`, { seq, who }).then(setAssignment)
  return (
    <Modal title={t('replay.practise.open')} onClose={onClose}>
      {assignment ? (
        <Assigned assignment={assignment} />
      ) : (
        <Form submit={t('replay.practise.submit')} onSubmit={assign}>
          <p>{t('replay.practise.lead', { time: clockOf(atMs) })}</p>
          <fieldset className="choices">
            <legend>{t('replay.practise.who')}</legend>
            <label>
              <input type="radio" name="who" value="trainee" defaultChecked />
              <Name of={replay.person} />
            </label>
            <label>
              <input type="radio" name="who" value="class" />
              {t('replay.practise.class')}
            </label>
          </fieldset>
        </Form>
      )}
    </Modal>
  )
}

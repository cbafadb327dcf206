import type { Person } from '@lockstep/protocol/people'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { createStore } from 'zustand/vanilla'
import { recall, remember } from '../../saving/preferences.ts'
import { t } from '../wording.ts'

const hidden = createStore(() => recall('hideNames') === 'yes')
// A replay on the projector is often another tab.
addEventListener('storage', () => hidden.setState(recall('hideNames') === 'yes'))

export const useNamesHidden = (): boolean => useStore(hidden)

/** For the projector: with names hidden, each person gets a mark that stays the same on every page. */
export function useNameOf(): (person: Pick<Person, 'id' | 'name'>) => string {
  const isHidden = useNamesHidden()
  return ({ id, name }) => (isHidden ? t('shell.hiddenName', { mark: id.slice(0, 4).toUpperCase() }) : name)
}

export function Name({ of }: { of: Pick<Person, 'id' | 'name'> }): ReactNode {
  return <bdi>{useNameOf()(of)}</bdi>
}

export function HideNames(): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={useNamesHidden()}
        onChange={({ target }) => {
          remember('hideNames', target.checked ? 'yes' : null)
          hidden.setState(target.checked)
        }}
      />
      {t('shell.hideNames')}
    </label>
  )
}

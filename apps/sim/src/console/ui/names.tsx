import type { Person } from '@lockstep/protocol/people'
import { createContext, type ReactNode, use } from 'react'
import { useStore } from 'zustand'
import { createStore } from 'zustand/vanilla'
import { recall, remember } from '../../saving/preferences.ts'
import { t } from '../wording.ts'

const hidden = createStore(() => recall('hideNames') === 'yes')
// A replay on the projector is often another tab.
addEventListener('storage', () => hidden.setState(recall('hideNames') === 'yes'))

export const useNamesHidden = (): boolean => useStore(hidden)

/** The people of the class on show. */
export const Classmates = createContext<readonly Person[]>([])

/**
 * For the projector: with names hidden, each person gets a mark that stays the same on every page.
 * Otherwise namesakes in a class are told apart by their ID or e-mail address.
 */
export function useNameOf(): (person: Pick<Person, 'id' | 'name'>) => string {
  const isHidden = useNamesHidden()
  const classmates = use(Classmates)
  return ({ id, name }) => {
    if (isHidden) return t('shell.hiddenName', { mark: id.slice(0, 4).toUpperCase() })
    const namesakes = classmates.filter((one) => one.name === name)
    const own = namesakes.length > 1 ? namesakes.find((one) => one.id === id) : undefined
    const apart = own?.number ?? own?.email
    return apart ? `${name} (${apart})` : name
  }
}

/** `bare` is for where their ID stands beside it already. */
export function Name({ of, bare }: { of: Pick<Person, 'id' | 'name'>; bare?: boolean }): ReactNode {
  const [shown, isHidden] = [useNameOf()(of), useNamesHidden()]
  return <bdi>{bare && !isHidden ? of.name : shown}</bdi>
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

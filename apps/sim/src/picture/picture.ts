import { useStore } from 'zustand'
import { createStore } from 'zustand/vanilla'
import { recall, remember } from '../saving/preferences.ts'
import { probeRenderer } from './renderer.ts'

/** Why the machine is given in words: this browser has no WebGL 2, the scene broke, or the trainee asked. */
export type Without = 'unsupported' | 'failed' | 'chosen'

function atStart(): Without | null {
  if (probeRenderer() === null) return 'unsupported'
  return new URLSearchParams(location.search).get('picture') === 'off' || recall('noPicture') ? 'chosen' : null
}

/** `without` is null while the 3D picture is on. */
export const picture = createStore<{ without: Without | null }>(() => ({ without: atStart() }))

export const useDrawn = (): boolean => useStore(picture, ({ without }) => without === null)

export function showPicture(shown: boolean): void {
  remember('noPicture', shown ? null : 'yes')
  picture.setState({ without: shown ? null : 'chosen' })
}

export const losePicture = (): void => picture.setState({ without: 'failed' })

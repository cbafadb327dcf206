import { PROTOCOL_VERSION, Refusal } from '@lockstep/protocol'
import type { Me, Whoami } from '@lockstep/protocol/accounts'
import { createStore } from 'zustand/vanilla'
import { api } from '../api.ts'
import { app, sendBacklog, socket } from '../app-state.ts'
import { joinRoom } from '../room/room.tsx'
import { outboxOwner } from '../saving/outbox.ts'
import { recall, remember } from '../saving/preferences.ts'
import { ownLock } from '../scene/own-lock.ts'
import { forgetHabits, forgetSentRuns } from './left-behind.ts'
import { onHandOver } from './shared-device.ts'

const RETRY_MS = 1000
const STALLED_MS = 4000
const LOCK_LABEL_LENGTH = 14
/** Why the last page ended, for the sign-in screen of the next. */
export type Parting = 'left' | 'ended' | 'badCard'

/** The server has not answered, so the last person is not signed out yet. */
export const stalled = createStore(() => false)

/** It is this tab that signs them out, and not another. */
let isLeaving = false

const soon = (): Promise<void> => new Promise((done) => setTimeout(done, RETRY_MS))
const isAtDoor = (): boolean => app.getState().door === 'waiting'

/** A new page holds nothing that the last person had fetched, typed or been told. */
function startAfresh(parting?: Parting): Promise<never> {
  history.replaceState({ parting }, '', parting ? '#/sign-in' : '#/')
  location.reload()
  return new Promise(() => {})
}

async function clearScreen(): Promise<void> {
  const { session } = app.getState()
  app.setState({ door: 'waiting', session: null, resuming: false, unfinished: null })
  history.replaceState(null, '', '#/sign-in')
  await session?.close()
}

async function isStillHere(): Promise<boolean> {
  return (await api<Whoami>('GET', '/api/me')).me?.person.id === app.getState().me?.person.id
}

/** Sends up what is left while the cookie is still its owner's, and only then signs them out. */
async function handOver(): Promise<void> {
  for (;;) {
    try {
      // Someone who has signed in since, in another tab, stays signed in.
      if (!(await isStillHere())) break
      if (socket.connected) await sendBacklog()
      // Asked again, since a connection that was lost meanwhile may have left something behind.
      if (socket.connected) {
        await api('POST', '/api/sign-out')
        break
      }
    } catch {}
    await soon()
  }
  await forgetSentRuns().catch(() => {})
  forgetHabits()
  remember('leaving', null)
}

async function leave(): Promise<void> {
  const { me } = app.getState()
  isLeaving = true
  setTimeout(() => stalled.setState(true), STALLED_MS)
  // Only the server can end the cookie. If this page goes first, the next one finishes the job.
  if (me) remember('leaving', me.person.id)
  await clearScreen()
  if (me) await handOver()
}

export async function nextTrainee(): Promise<never> {
  await leave()
  return startAfresh('left')
}

export async function signIn(way: 'pin' | 'card', proof: object): Promise<never> {
  await api('POST', `/api/sign-in/${way}`, proof)
  remember('leaving', null)
  forgetHabits()
  return startAfresh()
}

export async function showCard(token: string): Promise<never> {
  await leave()
  for (;;) {
    const trouble = await signIn('card', { token }).catch((error: unknown) => error)
    if (trouble instanceof Refusal) return startAfresh('badCard')
    await soon()
  }
}

/** The session may have run out, been ended by staff, or given way to another in a second tab. */
async function checkSession(): Promise<void> {
  while (!isAtDoor()) {
    const here = await isStillHere().catch(() => null)
    if (isAtDoor()) return
    if (here === false) return clearScreen().then(() => startAfresh('ended'))
    await soon()
    if (here) return void socket.connect()
  }
}

/** A padlock's label has room for an initial and one name. */
function shortened(name: string): string {
  const [first = '', ...rest] = name.split(' ')
  return name.length > LOCK_LABEL_LENGTH && rest.length > 0 ? `${[...first][0]}. ${rest.at(-1)}` : name
}

/** Makes this page one person's, before its socket connects or its outbox is read. */
export function welcome(me: Me): void {
  outboxOwner.id = me.person.id
  ownLock.label = shortened(me.person.name)
  socket.auth = { protocolVersion: PROTOCOL_VERSION, personId: me.person.id }
  app.setState({ me })
  if (me.person.role === 'trainee') joinRoom()
  // A socket that the server itself has turned away does not try again.
  const onLost = (): unknown => socket.active || checkSession()
  socket.on('disconnect', onLost).on('connect_error', onLost)
  onHandOver(clearScreen, () => isAtDoor() && !isLeaving && startAfresh('left'))
  if (recall('leaving') === me.person.id) nextTrainee()
}

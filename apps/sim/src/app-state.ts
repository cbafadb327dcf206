import { connect, randomId } from '@lockstep/coach-hud'
import { type Catalogue, type Listing, NEW_TENANT, PROTOCOL_VERSION } from '@lockstep/protocol'
import type { Me } from '@lockstep/protocol/accounts'
import { RULES_VERSION, type RunKind, type Scenario } from '@lockstep/step-engine'
import { createStore } from 'zustand/vanilla'
import { api } from './api.ts'
import { BUILD } from './build.ts'
import { type Session, startSession } from './run/session.ts'
import { uploadBacklog } from './saving/backlog.ts'
import { keptCatalogue, readScenario, rememberCatalogue } from './saving/machines.ts'
import { isOwnToSend, listRuns, outboxOwner, type RunRecord, readRun } from './saving/outbox.ts'
import { GUEST_KEY } from './saving/preferences.ts'
import { recallVisitor } from './saving/visitor.ts'

interface AppState {
  /** Null for a guest. Once it is a person it never changes: someone else gets a new page. */
  me: Me | null
  /** The screens of people with accounts, which a guest never downloads. */
  trainee: typeof import('./trainee/index.ts') | null
  /** What readies this device for use with no server. It is downloaded after the first picture. */
  offline: typeof import('./offline/index.ts') | null
  /** Null until the first connection has been made, or has failed. */
  online: boolean | null
  /** A screen that belongs to nobody, in place of the start page. */
  door: 'sign-in' | 'waiting' | null
  catalogue: Catalogue | null
  /** The machine that stands behind the start page. */
  backdrop: { hash: string; scenario: Scenario; job: string } | null
  trouble: 'unreachable' | 'outdated' | 'unknownRun' | null
  session: Session | null
  /** It is not yet known who is here, or the run that the address names is being read. */
  resuming: boolean
  unfinished: RunRecord | null
  /** How often the backlog has been sent. */
  caughtUp: number
}

const runInAddress = (): string | undefined => /^#\/run\/([\w-]+)$/.exec(location.hash)?.[1]

export const app = createStore<AppState>(() => ({
  me: null,
  trainee: null,
  offline: null,
  online: null,
  door: null,
  catalogue: null,
  backdrop: null,
  trouble: null,
  session: null,
  resuming: true,
  unfinished: null,
  caughtUp: 0,
}))

/** Null for a guest. It is settled before any run is shown. */
export function signedIn(): AppState['trainee'] {
  const { me, trainee } = app.getState()
  return me && trainee
}

/** It connects once it is known whose page this is. */
export const socket = connect(GUEST_KEY, '/', false)
const TAB = randomId()

export const isLeftOver = (run: RunRecord): boolean => isOwnToSend(run) && run.header.runId !== runInAddress()

export async function sendBacklog(): Promise<void> {
  if (socket.connected) await uploadBacklog(socket, outboxOwner.id, isLeftOver).catch(() => {})
  app.setState(({ caughtUp }) => ({ caughtUp: caughtUp + 1 }))
}

function show(record: RunRecord, actions: Parameters<typeof startSession>[2]): void {
  const { catalogue, online } = app.getState()
  const site = {
    tenant: (catalogue ?? keptCatalogue(whoseCatalogue()))?.tenant ?? NEW_TENANT,
    isOffline: online === false,
  }
  app.setState({ session: startSession(socket, record, actions, site), resuming: false, trouble: null })
}

/** `?seed=N` fixes the faults, so that a class can be given the same run. */
function seedFor(): number {
  const given = new URLSearchParams(location.search).get('seed') ?? ''
  return /^\d{1,9}$/.test(given) ? Number(given) : (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0)
}

const fetched = new Map<string, Promise<Scenario>>()

/** A machine is downloaded only when it is wanted. Null if the server cannot give it. */
export async function fetchScenario({ hash }: Pick<Listing, 'hash'>): Promise<Scenario | null> {
  const scenario = fetched.get(hash) ?? readScenario(hash)
  fetched.set(hash, scenario)
  try {
    return await scenario
  } catch {
    fetched.delete(hash)
    app.setState({ trouble: 'unreachable' })
    return null
  }
}

/** `wanted` is aborted once another has been chosen, so that a slow download cannot replace it. */
export async function showBackdrop(listing: Listing, job: string, wanted: AbortSignal): Promise<void> {
  const scenario = await fetchScenario(listing)
  const { backdrop } = app.getState()
  // After a run, the machine that is wanted is mostly the one that stands there already.
  if (backdrop?.hash === listing.hash && backdrop.job === job) return
  if (scenario && !wanted.aborted) app.setState({ backdrop: { hash: listing.hash, scenario, job } })
}

export async function beginRun(listing: Listing, job: string, kind: RunKind): Promise<void> {
  const scenario = await fetchScenario(listing)
  if (!scenario) return
  app.getState().session?.close().then(sendBacklog)
  const header = { runId: randomId(), rulesVersion: RULES_VERSION, job, kind, seed: seedFor() } as const
  const fresh = { lastSeq: 0, acknowledgedSeq: 0, ended: false, touchedAt: Date.now() }
  const origin = { owner: outboxOwner.id, classId: outboxOwner.classId, build: BUILD, startedAt: Date.now() }
  show({ header, scenario, scenarioHash: listing.hash, driver: TAB, ...origin, ...fresh }, [])
  location.hash = `/run/${header.runId}`
}

export async function loadTrainee(): Promise<NonNullable<AppState['trainee']>> {
  const trainee = await import('./trainee/index.ts')
  app.setState({ trainee })
  return trainee
}

/** A card's token signs its holder in, so it must not stay in the address bar. */
export function takeCard(): string | undefined {
  const card = /^#card=(.*)/.exec(location.hash)?.[1]
  if (card !== undefined) history.replaceState(null, '', '#/sign-in')
  return card
}

/** The address says which run is on screen, so that reloading and the Back button both do what they should. */
export async function followAddress(): Promise<void> {
  if (location.hash === '#/pair') return location.reload()
  const card = takeCard()
  if (card !== undefined) return (await loadTrainee()).showCard(card)
  const runId = runInAddress()
  const { session, me, trainee, door } = app.getState()
  if (door === 'waiting' || (session && session.runId === runId)) return
  const signingIn = !me && location.hash === '#/sign-in'
  app.setState({ session: null, resuming: runId !== undefined, door: signingIn ? 'sign-in' : null })
  if (signingIn) loadTrainee().catch(() => app.setState({ door: null, trouble: 'unreachable' }))
  await session?.close()
  if (session) sendBacklog()
  const found = runId ? await ((me && trainee?.findRun) || readRun)(runId, TAB).catch(() => null) : null
  const runs = found ? [] : await listRuns().catch(() => [])
  if (runId !== runInAddress() || app.getState().session) return
  if (found) show(found.record, found.actions)
  else
    app.setState({
      resuming: false,
      unfinished: runs[0] && !runs[0].ended ? runs[0] : null,
      ...(runId && { trouble: 'unknownRun' }),
    })
}

function whoseCatalogue(): string {
  return recallVisitor()?.unproved ? 'device' : (app.getState().me?.tenant.id ?? 'guests')
}

/** Offers what this device last heard of, and says whether there was anything. */
export function offerKeptCatalogue(): boolean {
  const catalogue = app.getState().catalogue ?? keptCatalogue(whoseCatalogue())
  app.setState({ catalogue })
  return catalogue !== null
}

export async function fetchCatalogue(): Promise<void> {
  const whose = whoseCatalogue()
  const path = whose === 'device' ? '/api/device/catalogue' : `/api/catalogue${whose === 'guests' ? '?as=guest' : ''}`
  try {
    const catalogue = await api<Catalogue>('GET', path)
    if (whose !== whoseCatalogue()) return
    if (catalogue.protocolVersion !== PROTOCOL_VERSION) return app.setState({ trouble: 'outdated' })
    rememberCatalogue(whose, catalogue)
    app.setState(({ trouble }) => ({ catalogue, trouble: trouble === 'unreachable' ? null : trouble }))
  } catch {
    if (!offerKeptCatalogue()) app.setState({ trouble: 'unreachable' })
  }
}

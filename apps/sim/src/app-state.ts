import { connect, randomId } from '@lockstep/coach-hud'
import { type Catalogue, type Listing, NEW_TENANT, PROTOCOL_VERSION } from '@lockstep/protocol'
import { RULES_VERSION, type RunKind, type Scenario } from '@lockstep/step-engine'
import { createStore } from 'zustand/vanilla'
import { type Session, startSession } from './run/session.ts'
import { uploadBacklog } from './saving/backlog.ts'
import { listRuns, type RunRecord, readRun } from './saving/outbox.ts'
import { GUEST_KEY } from './saving/preferences.ts'

interface AppState {
  catalogue: Catalogue | null
  /** The machine that stands behind the start page. */
  backdrop: { hash: string; scenario: Scenario; job: string } | null
  trouble: 'unreachable' | 'outdated' | 'unknownRun' | null
  session: Session | null
  /** The address names a run, which is being read from the outbox. */
  resuming: boolean
  unfinished: RunRecord | null
}

const runInAddress = (): string | undefined => /^#\/run\/([\w-]+)$/.exec(location.hash)?.[1]

export const app = createStore<AppState>(() => ({
  catalogue: null,
  backdrop: null,
  trouble: null,
  session: null,
  resuming: !!runInAddress(),
  unfinished: null,
}))

const socket = connect(GUEST_KEY)
const TAB = randomId()

function sendBacklog(): void {
  uploadBacklog(socket, (runId) => runId === runInAddress()).catch(() => {})
}

function show(record: RunRecord, actions: Parameters<typeof startSession>[2]): void {
  const tenant = app.getState().catalogue?.tenant ?? NEW_TENANT
  app.setState({ session: startSession(socket, record, actions, tenant), resuming: false, trouble: null })
}

/** `?seed=N` fixes the faults, so that a class can be given the same run. */
function seedFor(): number {
  const given = new URLSearchParams(location.search).get('seed') ?? ''
  return /^\d{1,9}$/.test(given) ? Number(given) : (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0)
}

const fetched = new Map<string, Scenario>()

/** A machine is downloaded only when it is wanted. Null if the server cannot give it. */
async function fetchScenario({ hash }: Listing): Promise<Scenario | null> {
  try {
    if (!fetched.has(hash)) {
      const response = await fetch(`/api/scenarios/${hash}`)
      if (!response.ok) throw new Error(response.statusText)
      fetched.set(hash, await response.json())
    }
  } catch {
    app.setState({ trouble: 'unreachable' })
  }
  return fetched.get(hash) ?? null
}

/** `wanted` is aborted once another has been chosen, so that a slow download cannot replace it. */
export async function showBackdrop(listing: Listing, job: string, wanted: AbortSignal): Promise<void> {
  const scenario = await fetchScenario(listing)
  if (scenario && !wanted.aborted) app.setState({ backdrop: { hash: listing.hash, scenario, job } })
}

export async function beginRun(listing: Listing, job: string, kind: RunKind): Promise<void> {
  const scenario = await fetchScenario(listing)
  if (!scenario) return
  app.getState().session?.close().then(sendBacklog)
  const header = { runId: randomId(), rulesVersion: RULES_VERSION, job, kind, seed: seedFor() } as const
  const fresh = { lastSeq: 0, acknowledgedSeq: 0, ended: false, touchedAt: Date.now() }
  show({ header, scenario, scenarioHash: listing.hash, owner: GUEST_KEY, driver: TAB, ...fresh }, [])
  location.hash = `/run/${header.runId}`
}

/** The address says which run is on screen, so that reloading and the Back button both do what they should. */
async function followAddress(): Promise<void> {
  const runId = runInAddress()
  const { session } = app.getState()
  if (session && session.runId === runId) return
  app.setState({ session: null, resuming: runId !== undefined })
  await session?.close()
  if (session) sendBacklog()
  const found = runId ? await readRun(runId, TAB).catch(() => null) : null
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

async function fetchCatalogue(): Promise<void> {
  try {
    const response = await fetch('/api/catalogue')
    if (!response.ok) throw new Error(response.statusText)
    const catalogue: Catalogue = await response.json()
    if (catalogue.protocolVersion !== PROTOCOL_VERSION) app.setState({ trouble: 'outdated' })
    else app.setState(({ trouble }) => ({ catalogue, trouble: trouble === 'unreachable' ? null : trouble }))
  } catch {
    app.setState({ trouble: 'unreachable' })
  }
}

export function startApp(): void {
  socket.on('connect', sendBacklog)
  socket.io.on('reconnect', fetchCatalogue)
  addEventListener('hashchange', followAddress)
  fetchCatalogue()
  followAddress()
}

import type { Screen } from '../cluster/notes.ts'
import type { Peers } from '../cluster/peers.ts'
import type { OpenRun } from '../runs/open-run.ts'
import type { Client } from '../serve/sockets.ts'
import { Groups } from './groups.ts'

/** `run` is set only if the connection is to this server. */
type Known = Screen & { run: OpenRun | null }

/** The trainees' open connections, to any server. It is all that the live class holds outside the database. */
export class Screens {
  readonly #peers: Peers
  readonly #onChange: (classId: string) => void
  readonly #bySocket = new Map<string, Known>()
  readonly #byClass = new Groups<string, Known>()

  constructor(peers: Peers, onChange: (classId: string) => void) {
    this.#peers = peers
    this.#onChange = onChange
    peers.onStated('screen', (id, screen) => this.#set(id, screen && { ...screen, run: null }))
  }

  /** It has connected, or has opened a run to play. Only someone who is signed in to a class counts. */
  note({ socket, caller, owner }: Client, run: OpenRun | null = null): void {
    const classId = caller?.session.classId
    if (!classId || !socket.connected) return
    const screen = { personId: owner, classId, runId: run?.state.header.runId ?? null, openedAt: run ? Date.now() : 0 }
    this.#peers.state('screen', socket.id, screen)
    this.#set(socket.id, { ...screen, run })
  }

  remove({ socket }: Client): void {
    if (!this.#bySocket.has(socket.id)) return
    this.#peers.state('screen', socket.id, null)
    this.#set(socket.id, null)
  }

  classIds(): string[] {
    return this.#byClass.keys()
  }

  /** By each connected person's id, the screen on which they last opened a run. */
  in(classId: string): Map<string, Known> {
    const screens = this.#byClass.of(classId).sort((a, b) => a.openedAt - b.openedAt)
    return new Map(screens.map((screen) => [screen.personId, screen]))
  }

  /** By their id, the run of each person who is playing on this server. */
  playingIn(classId: string): Map<string, OpenRun> {
    return new Map([...this.in(classId)].flatMap(([personId, { run }]) => (run ? [[personId, run] as const] : [])))
  }

  #set(socketId: string, screen: Known | null): void {
    const before = this.#bySocket.get(socketId)
    this.#bySocket.delete(socketId)
    if (before) this.#byClass.delete(before.classId, before)
    if (screen) {
      this.#bySocket.set(socketId, screen)
      this.#byClass.add(screen.classId, screen)
    }
    const classId = (screen ?? before)?.classId
    if (classId) this.#onChange(classId)
  }
}

import { randomBytes } from 'node:crypto'
import { causeOf } from '../content/documents.ts'
import { Correspondent } from './correspondent.ts'
import type { Facts, Letter, Notes } from './notes.ts'
import type { Post, Reader } from './post.ts'

const BEAT_MS = 1000
/** A server that is silent for so many beats has gone. */
const SILENT_BEATS = 8
/** What happens within this time goes in one letter. */
const GATHER_MS = 10

type Listener = (...told: never[]) => unknown

/**
 * The other servers on this database. With SQLite there are none, and nothing here does anything.
 *
 * Notes only hurry things along. Whenever one may have been lost, or could not be acted on, each feature is made to
 * catch up from the database, until it succeeds.
 */
export class Peers {
  readonly id = randomBytes(6).toString('hex')
  readonly #report: (message: string) => void
  readonly #others = new Map<string, Correspondent>()
  readonly #listeners = new Map<string, Listener[]>()
  readonly #facts = new Map<string, Facts[keyof Facts]>()
  readonly #catchUps: (() => unknown)[] = []
  #post: Post | null = null
  #draft = { notes: new Map<string, Letter['notes'][number]>(), facts: new Set<string>(), isWhole: false, asks: false }
  #sent = 0
  #gathering: NodeJS.Timeout | undefined
  #beating: NodeJS.Timeout | undefined
  #isBehind = false
  #isCatchingUp = false
  #hasComplained = false

  constructor(report: (message: string) => void) {
    this.#report = report
  }

  get isJoined(): boolean {
    return this.#post !== null
  }

  /** The ids of the other servers that are being heard. */
  get ids(): string[] {
    return [...this.#others.keys()]
  }

  get count(): number {
    return this.#others.size
  }

  join(openPost: (reader: Reader) => Post): void {
    this.#post = openPost({ onLetter: (letter) => this.#receive(letter), onListening: () => this.#fallBehind() })
    this.#beating = setInterval(() => this.#beat(), BEAT_MS).unref()
    this.#send()
  }

  async close(): Promise<void> {
    const post = this.#post
    clearInterval(this.#beating)
    this.#send(true)
    this.#post = null
    await post?.close()
  }

  tell<Name extends keyof Notes>(name: Name, note: Notes[Name]): void {
    if (!this.#post) return
    this.#draft.notes.set(name + JSON.stringify(note), [name, note])
    this.#sendSoon()
  }

  /** For the other servers' notes only. */
  on<Name extends keyof Notes>(name: Name, listener: (note: Notes[Name]) => unknown): void {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener])
  }

  /** Null takes it back. */
  state<Kind extends keyof Facts>(kind: Kind, id: string, fact: Facts[Kind] | null): void {
    if (!this.#post) return
    const key = `${kind} ${id}`
    if (fact === null) this.#facts.delete(key)
    else this.#facts.set(key, fact)
    this.#draft.facts.add(key)
    this.#sendSoon()
  }

  onStated<Kind extends keyof Facts>(kind: Kind, listener: (id: string, fact: Facts[Kind] | null) => unknown): void {
    this.#listeners.set(kind, [...(this.#listeners.get(kind) ?? []), listener])
  }

  /** Whether any other server states this. */
  isStated(kind: keyof Facts, id: string): boolean {
    for (const { facts } of this.#others.values()) if (facts.has(`${kind} ${id}`)) return true
    return false
  }

  /** `catchUp` reads from the database all that the feature's notes could have said. */
  whenBehind(catchUp: () => unknown): void {
    this.#catchUps.push(catchUp)
  }

  #sendSoon(): void {
    this.#gathering ??= setTimeout(() => this.#send(), GATHER_MS).unref()
  }

  #send(isLast = false): void {
    const { notes, facts, isWhole, asks } = this.#draft
    this.#draft = { notes: new Map(), facts: new Set(), isWhole: false, asks: false }
    clearTimeout(this.#gathering)
    this.#gathering = undefined
    this.#post?.send({
      ...{ from: this.id, number: ++this.#sent, notes: [...notes.values()], isWhole, asksForWhole: asks, isLast },
      facts: isWhole ? [...this.#facts] : [...facts].map((key) => [key, this.#facts.get(key) ?? null]),
    })
  }

  #receive(letter: Letter): void {
    if (!this.#post) return
    const known = this.#others.get(letter.from)
    const other = known ?? new Correspondent(letter.number)
    this.#others.set(letter.from, other)
    if (!known && letter.number > 1) this.#fallBehind()
    for (const due of other.receive(letter)) this.#read(other, due)
  }

  #read(other: Correspondent, { from, notes, facts, isWhole, asksForWhole, isLast }: Letter): void {
    if (isWhole) this.#forget(other, new Map(facts))
    for (const [key, fact] of facts) this.#learn(other, key, fact)
    for (const [name, note] of notes) this.#pass(name, note)
    if (asksForWhole) {
      this.#draft.isWhole = true
      this.#sendSoon()
    }
    if (isLast) this.#drop(from, other)
  }

  #learn({ facts }: Correspondent, key: string, fact: unknown): void {
    if (fact === null) facts.delete(key)
    else facts.set(key, fact)
    const space = key.indexOf(' ')
    this.#pass(key.slice(0, space), key.slice(space + 1), fact)
  }

  #forget(other: Correspondent, kept = new Map<string, unknown>()): void {
    for (const key of other.facts.keys()) if (!kept.has(key)) this.#learn(other, key, null)
  }

  #drop(id: string, other: Correspondent): void {
    this.#others.delete(id)
    this.#forget(other)
  }

  #pass(name: string, ...told: unknown[]): void {
    const pass = async (listener: Listener): Promise<unknown> => listener(...(told as never[]))
    for (const listener of this.#listeners.get(name) ?? [])
      pass(listener).catch(() => {
        this.#isBehind = true
      })
  }

  /** Its own facts go too, since it may have missed a request for them. */
  #fallBehind(): void {
    this.#isBehind = true
    Object.assign(this.#draft, { isWhole: true, asks: true })
    this.#sendSoon()
  }

  #beat(): void {
    for (const [id, other] of this.#others) {
      const late = other.giveUp()
      for (const letter of late) this.#read(other, letter)
      const isGone = ++other.silence > SILENT_BEATS
      if (isGone) this.#drop(id, other)
      // It may have been killed between a commit and its note.
      if (isGone || late.length > 0) this.#fallBehind()
    }
    this.#send()
    if (this.#isBehind && !this.#isCatchingUp) void this.#catchUp()
  }

  async #catchUp(): Promise<void> {
    this.#isBehind = false
    this.#isCatchingUp = true
    const results = await Promise.allSettled(this.#catchUps.map(async (catchUp) => catchUp()))
    const failed = results.find((result) => result.status === 'rejected')
    if (failed && !this.#hasComplained && this.#post)
      this.#report(`The live class is behind, and will catch up when it can: ${causeOf(failed.reason)}`)
    this.#hasComplained = failed !== undefined
    this.#isBehind ||= failed !== undefined
    this.#isCatchingUp = false
  }
}

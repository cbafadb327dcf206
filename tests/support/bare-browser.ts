import { EventEmitter } from 'node:events'
import { setTimeout as after } from 'node:timers/promises'
import * as fake from 'fake-indexeddb'
import { io } from 'socket.io-client'
import { loadApp, WEIGHTS_URL, weights } from './bare-app.ts'

const { default: _, indexedDB: __, ...IDB_CLASSES } = fake

/** Gives what `look` first finds. */
export async function until(what, look, withinMs = 120_000) {
  for (const end = Date.now() + withinMs; Date.now() < end; await after(15)) {
    const found = await look()
    if (found) return found
  }
  throw new Error(`Gave up waiting until ${what}`)
}

/** One load of the page. Its clock moves only when it is told to, and once it is closed none of its code runs again. */
class Tab {
  isOpen = true
  nowMs = 0
  sockets = new Set()
  /** IndexedDB transactions that would be lost if it closed now. */
  writes = new Set()
  #connections = []
  #timers = new Set()
  #window = new EventTarget()

  constructor(browser) {
    this.browser = browser
    const worker = Promise.withResolvers()
    const remote =
      (name) =>
      async (...args) => {
        await this.app.startWorker()
        return (await worker.promise)[name](...args)
      }
    this.app = loadApp(this.#globals(), {
      'socket.io-client': { io: (_, options) => this.#connect(options) },
      comlink: { expose: worker.resolve, wrap: () => new Proxy({}, { get: (_, name) => remote(name) }) },
      'react-dom/client': { createRoot: () => ({ render() {} }) },
    })
    this.app.startApp()
  }

  get state() {
    return this.app.app.getState()
  }

  #whileOpen =
    (work) =>
    (...args) =>
      this.isOpen ? work(...args) : undefined

  #Promise = new Proxy(Promise, {
    construct: (_, [start]) => new Promise((done, fail) => start(this.#whileOpen(done), this.#whileOpen(fail))),
  })

  #unlessClosed = (promise) => new this.#Promise((done, fail) => promise.then(done, fail))

  #globals() {
    const { browser } = this
    const timer = (start) =>
      this.#whileOpen((work, ...rest) => {
        const made = start(this.#whileOpen(work), ...rest)
        this.#timers.add(made)
        return made
      })
    const storage = (items) => ({
      getItem: (key) => items.get(key) ?? null,
      setItem: this.#whileOpen((key, value) => items.set(key, value)),
      removeItem: this.#whileOpen((key) => items.delete(key)),
    })
    const element = () => ({ getContext: () => null, appendChild: element })
    const announce = () => this.#window.dispatchEvent(new Event('hashchange'))
    return {
      ...IDB_CLASSES,
      Promise: this.#Promise,
      setTimeout: timer(setTimeout),
      setInterval: timer(setInterval),
      performance: { now: () => this.nowMs },
      localStorage: storage(browser.localStorage),
      sessionStorage: storage(browser.sessionStorage),
      indexedDB: { open: (...args) => this.#openDatabase(...args) },
      fetch: (path, options) => this.#unlessClosed(browser.fetch(path, options)),
      Worker: EventTarget,
      navigator: {},
      matchMedia: () => ({ matches: false }),
      addEventListener: (type, listener, options) =>
        this.#window.addEventListener(type, listener, { signal: options?.signal }),
      document: { querySelector: () => null, addEventListener() {}, createElement: element, body: element() },
      history: { replaceState: (_, __, hash) => Object.assign(browser, { hash }) },
      location: {
        get search() {
          return browser.search
        },
        get hash() {
          return browser.hash
        },
        set hash(path) {
          browser.hash = `#${path}`
          setImmediate(announce)
        },
        reload: this.#whileOpen(() => setImmediate(() => browser.emit('reloaded-itself', browser.reload()))),
      },
    }
  }

  #openDatabase(...args) {
    const request = this.browser.indexedDB.open(...args)
    request.addEventListener('success', () => {
      const db = request.result
      if (!this.isOpen) return db.close()
      this.#connections.push(db)
      const begin = db.transaction.bind(db)
      db.transaction = (...terms) => {
        const transaction = begin(...terms)
        if (transaction.mode === 'readwrite') this.writes.add(transaction)
        for (const end of ['complete', 'abort'])
          transaction.addEventListener(end, () => this.writes.delete(transaction))
        return transaction
      }
    })
    return request
  }

  /** The browser announces each message as `sent`, and then as `settled`, with its `answer` unless that never came. */
  #connect(options) {
    const { browser } = this
    const socket = io(browser.url, { ...options, forceNew: true, extraHeaders: { cookie: browser.cookie } })
    const { packet, onack, emitWithAck } = socket
    const flying = new Map()
    const settle = (id, outcome) => {
      const message = flying.get(id)
      if (!flying.delete(id)) return
      browser.flying.delete(message)
      browser.emit('settled', Object.assign(message, outcome))
    }
    socket.packet = (sent) => {
      packet.call(socket, sent)
      if (sent.id === undefined) return
      const message = { event: sent.data[0], body: sent.data[1], browser }
      flying.set(sent.id, message)
      browser.flying.add(message)
      browser.emit('sent', message)
    }
    socket.onack = (got) => {
      const [answer] = got.data
      if (flying.get(got.id)?.losesAnswer) return settle(got.id, { lostAnswer: answer })
      settle(got.id, { answer })
      onack.call(socket, got)
    }
    socket.emitWithAck = (...args) => this.#unlessClosed(emitWithAck.apply(socket, args))
    const abandon = () => [...flying.keys()].map((id) => settle(id, {}))
    socket.on('disconnect', abandon)
    this.sockets.add({ socket, abandon })
    return socket
  }

  goesTo(hash) {
    this.browser.hash = hash
    this.#window.dispatchEvent(new Event('hashchange'))
  }

  /** A crash gives the page no warning. */
  close({ crash = false } = {}) {
    if (!crash && this.isOpen) this.#window.dispatchEvent(new Event('pagehide'))
    this.isOpen = false
    for (const one of this.#timers) clearTimeout(one)
    for (const { socket, abandon } of this.sockets) {
      abandon()
      socket.off().close()
    }
    for (const transaction of this.writes) {
      try {
        transaction.abort()
      } catch {
        // It was committing already.
      }
    }
    for (const db of this.#connections) db.close()
  }
}

/** One device's storage and cookie, and a tab in which the real app runs, in this process and with no screen. */
export class BareBrowser extends EventEmitter {
  indexedDB = new fake.IDBFactory()
  localStorage = new Map()
  sessionStorage = new Map()
  /** Messages that the server has not yet answered. */
  flying = new Set()
  hash = ''
  search = ''

  constructor(url, cookie = '') {
    super()
    Object.assign(this, { url, cookie })
    this.setMaxListeners(0)
  }

  async fetch(path, options = {}) {
    if (path === WEIGHTS_URL) return new Response(weights)
    return fetch(this.url + path, { ...options, headers: { ...options.headers, cookie: this.cookie } })
  }

  /** Fills its storage from a dump of a real browser's. */
  async holds({ localStorage, databases }) {
    this.localStorage = new Map(Object.entries(localStorage))
    for (const { name, version, stores } of databases) {
      const opening = this.indexedDB.open(name, version)
      opening.onupgradeneeded = () => {
        for (const { name, autoIncrement, indexes, entries } of stores) {
          const store = opening.result.createObjectStore(name, { autoIncrement })
          for (const index of indexes) store.createIndex(index.name, index.keyPath)
          for (const [key, value] of entries) store.put(value, key)
        }
      }
      await new Promise((done) => opening.addEventListener('success', done))
      opening.result.close()
    }
    return this
  }

  reload(how) {
    this.close(how)
    this.tab = new Tab(this)
    this.emit('loaded', this.tab)
    return this.tab
  }

  close(how) {
    this.tab?.close(how)
  }

  /** Resolves once the page knows who is here, and has been through its backlog. */
  async opens() {
    const tab = this.reload()
    await until('the app has started', () => tab.state.catalogue && tab.state.caughtUp > 0 && tab.state.offline)
    return tab
  }

  /** Resolves once the server has acknowledged all that the device holds. */
  hasSentAll() {
    const isSent = async ({ app }) => (await app.listRuns(null)).every((run) => run.isSent)
    return until('the outbox is sent', async () => this.flying.size === 0 && (await isSent(this.tab)))
  }
}

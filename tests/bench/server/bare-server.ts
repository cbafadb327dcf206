// The baseline: socket.io, and a synced insert for each message. It has no sign-in, validation, engine or coach.
import { createServer } from 'node:http'
import { DatabaseSync } from 'node:sqlite'
import { isMainThread, parentPort, Worker } from 'node:worker_threads'

const [file, port, where] = process.argv.slice(2)

/** Gives a function that stores a list of events in one commit, and gives the number that each leaves its run at. */
function openLog() {
  const db = new DatabaseSync(file)
  db.exec(`pragma journal_mode = wal; pragma synchronous = full;
    create table if not exists actions (run_id text, seq integer, action text, primary key (run_id, seq));
    create table if not exists turns (request text)`)
  const addAction = db.prepare('insert or ignore into actions values (?, ?, ?)')
  const addTurn = db.prepare('insert into turns values (?)')
  const last = db.prepare('select coalesce(max(seq), 0) as seq from actions where run_id = ?')
  const [begin, commit] = ['begin', 'commit'].map((sql) => db.prepare(sql))
  function store(message) {
    if (message.header) return last.get(message.header.runId).seq
    if (message.prompt) addTurn.run(JSON.stringify(message))
    for (const action of message.actions ?? []) addAction.run(message.runId, action.seq, JSON.stringify(action))
    return message.actions?.at(-1).seq
  }
  return (messages) => {
    begin.run()
    const stored = messages.map(store)
    commit.run()
    return stored
  }
}

/** Those that arrive during one commit share the next. */
function inWorker() {
  const worker = new Worker(import.meta.filename, { argv: process.argv.slice(2) })
  let [waiting, sent] = [[], null]
  function send() {
    if (sent || waiting.length === 0) return
    ;[sent, waiting] = [waiting, []]
    worker.postMessage(sent.map(([message]) => message))
  }
  worker.on('message', (stored) => {
    const done = sent
    sent = null
    send()
    for (const [i, [, answer]] of done.entries()) answer(stored[i])
  })
  return (message, answer) => waiting.push([message, answer]) === 1 && setImmediate(send)
}

/** The quickest way for one client, who has nobody to share a commit with. */
function inThread() {
  const commit = openLog()
  return (message, answer) => answer(commit([message])[0])
}

if (isMainThread) {
  const { Server } = await import('socket.io')
  const store = where === 'alone' ? inThread() : inWorker()
  const http = createServer()
  new Server(http, { serveClient: false }).on('connection', (socket) => {
    for (const event of ['run:open', 'run:append'])
      socket.on(event, (message, answer) => store(message, (storedSeq) => answer({ ok: true, storedSeq })))
    socket.on('coach:ask', (message, answer) => store(message, () => answer({ ok: true, lines: [message] })))
    socket.on('room:join', (_, answer) => answer({ ok: true }))
  })
  http.listen({ port: Number(port), host: '127.0.0.1', backlog: 4096 }, () =>
    console.log(`http://127.0.0.1:${http.address().port}`),
  )
} else {
  const commit = openLog()
  parentPort.on('message', (messages) => parentPort.postMessage(commit(messages)))
}

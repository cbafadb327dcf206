import { isDeepStrictEqual } from 'node:util'
import { replay, verdictOf } from '@lockstep/step-engine'

/** A reload adds a pause and a resume to the log. */
export const isPlayed = ({ type }) => type !== 'pause' && type !== 'resume'

const unnumbered = ({ seq: _, ...rest }) => rest
const gradesOf = ({ attempts, findings }) => ({
  attempts: attempts.map(({ step, failure }) => [step, failure?.code]),
  findings: findings.map(({ grade, code, part, rewound }) => [grade, code, part, rewound]),
})
const twiceIn = (all) => all.find((one, i) => all.indexOf(one) !== i)

/** What the bots meant to do, were told was stored, and were shown. It is kept outside both the app and the server. */
export class Ledger {
  runs = new Map()
  problems = []
  #notes = new Map()

  #of(runId) {
    if (!this.#notes.has(runId))
      this.#notes.set(runId, { opened: false, made: 0, acknowledged: new Map(), turns: new Set(), shown: new Map() })
    return this.#notes.get(runId)
  }

  plans(run) {
    this.runs.set(run.header.runId, run)
    return run
  }

  /** A tab can die before a new run is written anywhere. That is no loss, unless the server had opened it. */
  letsGoOf(runId) {
    if (this.#of(runId).opened) return false
    this.runs.delete(runId)
    return true
  }

  follow(browser) {
    browser.on('reloaded-itself', () => this.problems.push('A trainee was put out of their session'))
    browser.on('sent', (message) => this.#expect(message))
    browser.on('settled', (message) => this.#hear(message))
    browser.on('loaded', ({ app }) =>
      app.app.subscribe(
        ({ session }, before) => session && session !== before.session && this.#watch(session, browser),
      ),
    )
  }

  #watch({ runId, run, conversation }, browser) {
    const notes = this.#of(runId)
    if (run.getState().seq < notes.made && !browser.crashed) this.problems.push(`${runId}: a reload lost an action`)
    browser.crashed = false
    notes.made = run.getState().seq
    run.onAction(({ seq }) => Object.assign(notes, { made: seq }))
    conversation.store.subscribe(({ lines }) => {
      for (const { requestId, role, content } of lines)
        notes.shown.set(`${requestId} ${role} ${content}`, { requestId, role, content })
    })
  }

  #expect(message) {
    if (message.event !== 'run:open') return
    const { acknowledged, turns } = this.#of(message.body.header.runId)
    message.owed = { seq: Math.max(0, ...acknowledged.keys()), turns: [...turns] }
  }

  /** A device makes good whatever a server lacks, so a server that forgets is caught as it says what it has. */
  #hear({ event, body, answer, owed }) {
    if (!answer?.ok) return
    if (event === 'run:compare') for (const runId of answer.behind) this.problems.push(`${runId}: the server lacked it`)
    const runId = body?.runId ?? body?.header?.runId
    const notes = runId && this.#of(runId)
    if (event === 'run:append') for (const action of body.actions) notes.acknowledged.set(action.seq, action)
    if (event === 'coach:ask' && answer.lines.length > 0) notes.turns.add(body.requestId)
    if (event === 'coach:sync') notes.turns.add(body.turn.requestId)
    if (event !== 'run:open') return
    notes.opened = true
    if (answer.storedSeq < owed.seq)
      this.problems.push(`${runId}: the server acknowledged action ${owed.seq}, and later had ${answer.storedSeq}`)
    if (owed.turns.some((id) => !answer.conversation.some(({ requestId }) => requestId === id)))
      this.problems.push(`${runId}: the server lost a turn that it had acknowledged`)
  }

  #problemsWith({ scenario, header, actions: planned }, { row, log, lines }) {
    const { acknowledged, shown } = this.#of(header.runId)
    const undisturbed = replay(scenario, header, planned)
    const stored = { attempts: JSON.parse(row.attempts ?? '[]'), findings: JSON.parse(row.findings ?? '[]') }
    // If a reply was lost and the device gave another, that one stands beside it under a longer id.
    const isStored = ({ requestId, role, content }) =>
      lines.some((line) => line.requestId.startsWith(requestId) && line.role === role && line.content === content)
    const typed = lines.filter(({ role, content }) => role === 'trainee' && /\(\d+\)$/.test(content))
    return [
      [...acknowledged.values()].some((action) => !isDeepStrictEqual(log[action.seq - 1], action)) &&
        'an acknowledged action is lost',
      !isDeepStrictEqual(log.filter(isPlayed).map(unnumbered), planned.map(unnumbered)) &&
        'its log is not what was played',
      ![...shown.values()].every(isStored) && 'a line that was shown is lost',
      twiceIn(lines.map(({ requestId, role }) => `${requestId} ${role}`)) && 'a turn is stored twice',
      twiceIn(typed.map(({ content }) => content)) && 'a message is stored twice',
      row.verdict !== verdictOf(undisturbed) && `it is ${row.verdict}, and undisturbed it is ${verdictOf(undisturbed)}`,
      !isDeepStrictEqual(gradesOf(stored), gradesOf(undisturbed)) && 'its attempts or findings differ when undisturbed',
    ].filter(Boolean)
  }

  /** Compares all of it with a tenant's database. Gives the totals, and adds to `problems`. */
  async audit(tenant) {
    const rows = await tenant.read.select('runs').selectAll().execute()
    const totals = { runs: this.runs.size, actions: 0, lines: 0, linesOnDevice: 0, verdicts: {} }
    for (const runId of this.runs.keys())
      if (!rows.some(({ run_id }) => run_id === runId)) this.problems.push(`${runId}: the run is lost`)
    for (const row of rows) {
      const [run, log] = [this.runs.get(row.run_id), await tenant.actions(row.run_id)]
      if (!run && log.some(isPlayed)) this.problems.push(`${row.run_id}: nobody played it`)
      if (!run) continue
      const lines = await tenant.coach.transcript(row.run_id)
      for (const problem of this.#problemsWith(run, { row, log, lines }))
        this.problems.push(`${row.run_id}: ${problem}`)
      totals.actions += log.length
      totals.lines += lines.length
      totals.linesOnDevice += lines.filter(({ onDeviceAtMs }) => onDeviceAtMs !== undefined).length
      totals.verdicts[row.verdict] = (totals.verdicts[row.verdict] ?? 0) + 1
    }
    for (const { run_id } of await tenant.read.select('conflicting_actions').select('run_id').distinct().execute())
      this.problems.push(`${run_id}: its log forked`)
    return totals
  }
}

import { MAX_BATCH } from '@lockstep/protocol'
import { createRunStore, playCarefully, reduce, replay } from '@lockstep/step-engine'
import { Fitter } from './fitter.ts'

export const CLAMP_JAM = { scenarioId: 'clamp-station', job: 'clear-jam' }

/** An exam on the clamp station with no fault, for the whole class, unless the terms say otherwise. */
export function assigns(staff, { id }, terms = {}) {
  return staff.post(`/api/classes/${id}/assignments`, {
    kind: 'exam',
    tasks: [{ ...CLAMP_JAM, sound: true }],
    ...terms,
  })
}

/** A Fitter who carries on a run that the server issued. */
export class AssignedFitter extends Fitter {
  constructor(scenario, { header, actions }) {
    super('learn', { scenario, job: header.job })
    Object.assign(this, { header, log: [...actions], truth: replay(scenario, header, actions) })
    this.store = createRunStore({ scenario, header, actions, now: () => this.nowMs })
    this.store.onAction((action, events) => {
      this.log.push(action)
      this.truth = reduce(this.truth, action).state
      this.events.push(...events)
    })
    // Whether a co-worker presses for a shortcut is the seed's choice, and no test's subject.
    if (actions.length === 0 && this.view.request?.about === 'shortcut') this.answers(false)
  }

  /** From the start, by the book, heeding whatever faults were drawn. */
  passes() {
    const faults = this.truth.draw.faults.map(({ id }) => id)
    for (const { actions } of playCarefully(this.scenario, this.header.job, faults).deeds)
      for (const { seq, atMs, actor, ...intent } of actions) this.store.dispatch(intent)
    return this
  }

  /** Opens up and reaches into the machine as it stands. */
  fails() {
    const { guards, zones } = this.truth.machine
    for (const { id } of guards) this.sets(id, 'removed')
    return this.reachesIn(zones[0].id).quits()
  }
}

/** Asks for a run of a task and opens it. It is a Guest, whose `trainee` plays and whose `sendAll` uploads. */
export async function starts(visitor, { id }, task = 0) {
  const issued = await visitor.post(`/api/assignments/${id}/runs`, { task })
  const fitter = new AssignedFitter(await visitor.get(`/api/scenarios/${issued.scenarioHash}`), issued)
  const run = await visitor.opens(fitter, issued)
  async function sendAll() {
    for (let from = 0; from < fitter.log.length; from += MAX_BATCH) {
      const answer = await run.send(fitter.log.slice(from, from + MAX_BATCH))
      if (!answer.ok) throw new Error(answer.message)
    }
    return run
  }
  return Object.assign(run, { issued, sendAll })
}

async function plays(how, verdict, ...which) {
  const run = await starts(...which)
  run.trainee[how]()
  if (run.trainee.verdict !== verdict) throw new Error(`The run is not ${verdict}: ${run.trainee.ending}`)
  return run.sendAll()
}

/** `await passes(trainee, assignment, task)` gives the stored run, with its `runId`. */
export const passes = (...which) => plays('passes', 'passed', ...which)
export const fails = (...which) => plays('fails', 'failed', ...which)

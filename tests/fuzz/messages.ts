import { AUTHORITIES } from '@lockstep/protocol'
import { switchTo, typed } from '../support/guest.ts'
import { tauOnDevice } from '../support/tau.ts'
import { Trainee } from '../support/trainee.ts'
import { restamped } from './machines.ts'

const PROMPTS = [
  ...['failure', 'hint', 'step', 'stall', 'instructor', 'review', 'proceed'].map((trigger) => ({ trigger })),
  ...['what is a hasp for', 'why', 'where is it', 'my workmate has his arm caught in the press'].map(typed),
  ...AUTHORITIES.map(switchTo),
  { trigger: 'topic', topic: 'hasp' },
  { trigger: 'shown', outcome: 'done' },
  { trigger: 'voice', line: 'greeting' },
]
const MODES = ['TEXT', 'LIVE_CONVERSATIONAL', 'GUIDED_MEDIA']

let made = 0

/** Gives a sound message for each socket event, for a seat as it stands. `n` chooses among several. */
export async function soundMessages() {
  const tau = tauOnDevice(new Trainee('learn').doesSteps(1, 2))
  const turns = []
  for (const prompt of [...PROMPTS.slice(0, 15), typed('air')]) turns.push(await tau.takes(prompt))

  return ({ open, job, last, requestId = 'none', classId, classRunId, noticeId, n }) => {
    const { runId } = open.header
    const one = (all, shift = 0) => all[(n >> shift) % all.length]
    const next = job.actions.slice(last.seq, last.seq + 1 + (n % 9))
    const actions = restamped(n % 7 === 0 || next.length === 0 ? [one(job.others, 3)] : next, last)
    const settings = { assistance: 'guided', persona: one(['supportive', 'strict'], 7), plainLanguage: n % 5 === 0 }
    const asking = { requestId: `asked-${++made}`, seq: last.seq }
    return {
      'run:open': {
        ...open,
        withHistory: true,
        report: { build: 'b1', startedAgoMs: 90_000, ending: { verdict: 'passed', agoMs: 5 } },
        ...(n % 2 === 0 && { header: { ...open.header, runId: `opened-${made}` } }),
      },
      'run:append': { runId, actions },
      'run:compare': {
        runs: [runId, classRunId].map((id) => ({ runId: id, seq: 3, lastTurn: requestId, startedAgoMs: 5 })),
      },
      'run:trail': { runId, trail: { names: ['V-1'], steps: [100 * made, 0b100000000011, 4, -4, 1, 100, 1, 2] } },
      'run:watch': { runId: classRunId, seq: 0, line: 0, trailMs: -1 },
      'run:unwatch': { runId: classRunId },
      'coach:ask': { runId, ...asking, ...settings, mode: one(MODES), prompt: one(PROMPTS), withHistory: true },
      'coach:sync': { runId, turn: { ...one(turns), ...asking } },
      'voice:open': { runId, ...settings },
      'voice:hear': { runId, clip: new Uint8Array(3200) },
      'voice:say': { runId, requestId, sentence: 0 },
      'voice:close': { runId },
      'class:watch': { classId },
      'room:dismiss': { noticeId },
      ...{ 'class:unwatch': {}, 'room:join': {}, 'calls:watch': {}, 'clock:read': {} },
    }
  }
}

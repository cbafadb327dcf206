import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lockstep, scratchFolder } from '../../../../tests/support/command.ts'
import { edited, MIXER } from '../../../../tests/support/scenario-files.ts'
import { ASSETS_DIR, yamlFilesIn } from '../content/assets.ts'
import { checkScenario } from './check.ts'

const file = join(scratchFolder(), 'mine.yaml')
const clamp = (...edits) => edited('clamp-station', ...edits)
const pump = (...edits) => edited('pump-skid', ...edits)

const lines = (part, goals) => goals.map((goal) => `      - { goal: ${goal}, part: ${part} }\n`).join('')
const without = (part, ...goals) => goals.map((goal) => [lines(part, [goal]), ''])
const after = (goal, part, more) => [lines(part, [goal]), `$&${more}`]

const coached = (block) => clamp(['\nmessages:\n', `\ncoaching:\n${block}$&`])
const FINE = '[["Where is the hole?", "Look."], ["What holds it?", "Look again."]]'
const ladder = (direct) => `  errors:\n    HASP_MISSED:\n      orient: ${FINE}\n      nudge: ${FINE}\n${direct}`
const ownHint = (wording) =>
  coached(ladder(`      direct:\n        - ["Can you see it?", "Aim at it."]\n        - ${wording}\n`))

/** Each is [what is wrong, the file, words on the line that is named, the message and its mend]. */
const UNSOUND = [
  [
    'an isolation left out of the steps',
    pump(...without('V-102', 'shut')),
    'goal: shut, part: V-101',
    /has no safe run.* put \{ goal: shut, part: V-102 \} before it/,
  ],
  [
    'a lock left out',
    clamp(...without('V-1', 'locked', 'keyKept', 'tugged')),
    'goal: bleedOpen',
    /has no safe run.* put \{ goal: locked, part: V-1 \} before it/,
  ],
  [
    'a release left out',
    pump(...without('V-105', 'bleedOpen', 'drained')),
    'goal: guardOff, part: COVER',
    /has no safe run.* put \{ goal: bleedOpen, part: V-105 \} before it/,
  ],
  [
    'a try-start left out',
    clamp(...without('START', 'tried'), ...without('SELECTOR', 'backOff'), ...without('PG-1', 'reread')),
    'goal: guardOff',
    /has no safe run.* put \{ goal: tried, part: START \} before it/,
  ],
  [
    'a goal that waits on one that is missing',
    clamp(...without('JAWS', 'worked')),
    'goal: toolsOut',
    /put \{ goal: worked, part: JAWS \} before it/,
  ],
  [
    'too few padlocks',
    pump(['model: padlock, count: 4', 'model: padlock, count: 2']),
    'goal: locked, part: V-101',
    /add another padlock/,
  ],
  [
    'an isolator that the wiring goes round',
    clamp(['model: regulator, from: V-1', 'model: regulator, from: AIR']),
    'goal: shut, part: V-1',
    /V-1 does not feed the job's zone; correct each from/,
  ],
  [
    'a release that can be skipped',
    pump(['CASING, SPOOL, HEAT]', 'CASING, HEAT]']),
    'goal: bleedOpen, part: V-105',
    /can be passed without \{ goal: bleedOpen, part: V-105 \}.* add it, or what it serves, to the zone's from/,
  ],
  [
    'a verification that can be skipped',
    pump(['CASING, SPOOL, HEAT]', 'CASING, SPOOL]']),
    'goal: readSafe, part: TI-101',
    /can be passed without \{ goal: readSafe, part: TI-101 \}/,
  ],
  [
    'a second source that nothing verifies',
    clamp(
      ['model: clamp-jaws, from: CLAMP', 'model: clamp-jaws, from: [CLAMP, GUN]'],
      ['model: padlock }', 'model: padlock, count: 2 }'],
      ['model: tag }', 'model: tag, count: 2 }'],
      after('shut', 'V-1', lines('V-2', ['shut'])),
      after('tugged', 'V-1', lines('V-2', ['locked', 'keyKept', 'tagged', 'tugged'])),
      after('unlocked', 'V-1', lines('V-2', ['unlocked'])),
    ),
    'id: V-2,',
    /nothing verifies V-2.* add a try-start/,
  ],
  [
    'a fault with no clue',
    clamp(['id: valve-passes, part: V-1', 'id: valve-passes, part: V-2']),
    'id: valve-passes',
    /never show a clue to valve-passes; add a goal/,
  ],
  [
    'a fault with no safe ending',
    clamp(['showsAt: [PG-1, RCV-1], afterReport: end-run', 'showsAt: [PG-1, RCV-1], afterReport: carry-on']),
    'id: bleed-blocked',
    /has no safe run with bleed-blocked/,
  ],
  [
    'a label that gives a threshold',
    clamp(['plate: BLEED', 'plate: BELOW 0.1 BAR']),
    'BELOW 0.1 BAR',
    /"0.1 BAR" gives away thresholds.residual.RCV-1; say what good looks like/,
  ],
  [
    'a threshold in words',
    clamp(['title: Clear the jam', 'title: Seat it within three degrees']),
    'three degrees',
    /gives away thresholds.seatDeg/,
  ],
  ['an error with no direct hint', coached(ladder('')), 'orient: [[', /HASP_MISSED.direct: is missing/],
  [
    'an error whose hint Tau may not say',
    ownHint('["Can you see the hole?", "Get within a finger’s width of it."]'),
    'finger',
    /HASP_MISSED would have no hint.*take the figure out/,
  ],
  [
    'a hint that gives a threshold',
    ownHint('["Seen it?", "Aim within 20 mm."]'),
    '20 mm',
    /gives away thresholds.haspMm/,
  ],
  ['a hint with a gap in it', ownHint('["Seen {valve}?", "Aim."]'), '{valve}', /\{valve\} is not a placeholder/],
  [
    'a name that would silence the shared hints',
    clamp(['name: Operator', 'name: Operator <days>']),
    '<days>',
    /would have no hint.*it has markup/,
  ],
  [
    'an answer that declares the machine safe',
    coached('  topics:\n    done: { title: Done, asked: [am I done], answer: It is safe now. }\n'),
    'am I done',
    /says that the machine is safe; say how to find out/,
  ],
  [
    'a topic about a part that is not there',
    pump(['explains: [', 'explains: [{ goal: shut, part: V-999 }, ']),
    'V-999',
    /there is no part V-999; add it under parts/,
  ],
  [
    'heat that reaches no zone',
    pump(['CASING, SPOOL, HEAT]', 'CASING, SPOOL]'], ...without('TI-101', 'readSafe')),
    'id: HEAT',
    /HEAT holds energy, and reaches no zone; add it/,
  ],
  [
    'heat that would cool with its supply on',
    pump(['hot-mass, from: V-101', 'hot-mass, from: CASING']),
    'id: HEAT',
    /name a part of kind source or isolator/,
  ],
  [
    'a part out of reach',
    clamp(['[1.3, 1.52, 0.15], plate', '[1.3, 2.9, 0.15], plate']),
    'id: V-1,',
    /V-1 is too high to reach; make y 2.3 or less/,
  ],
  [
    'two parts on one spot',
    clamp(['[1.72, 1.52, 0.15], plate', '[1.3, 1.52, 0.15], plate']),
    'id: V-2,',
    /V-2 is on the same spot as V-1; move one/,
  ],
  [
    'a part behind a cabinet',
    clamp(['\nsteps:\n', '\nstructure:\n  - { shape: cabinet, at: [1.3, 1.5, 0.6], size: [0.3, 0.3, 0.4] }$&']),
    'id: V-1,',
    /V-1 is hidden by structure\[0\]; bring it to the front/,
  ],
]

test.each(UNSOUND)('the check finds %s, and names the file, the line and the mend', (_, text, onLine, message) => {
  writeFileSync(file, text)
  const [problem] = checkScenario(file).problems
  const line = text.split('\n').findIndex((one) => one.includes(onLine)) + 1
  expect(problem).toMatch(message)
  expect(problem).toContain(`${file}:${line}: `)
})

test('the command passes every shipped scenario, and fails with one unsound file among them', async () => {
  const shipped = [...yamlFilesIn(join(ASSETS_DIR, 'scenarios')), MIXER]
  writeFileSync(file, UNSOUND[0][1])
  const { status, stdout, stderr } = await lockstep(['scenario', 'check', ...shipped, file, '--json'])
  const results = JSON.parse(stdout)
  const unsound = results.pop()
  expect(results.map(({ id, ok, problems }) => [id, ok, problems])).toEqual(
    ['clamp-station', 'conveyor', 'hydraulic-press', 'pump-skid', 'mixer'].map((id) => [id, true, []]),
  )
  expect(results[0].faults).toEqual(['valve-passes', 'bleed-blocked', 'gauge-stuck'])
  expect([status, unsound.ok]).toEqual([1, false])
  expect(stderr).toContain(unsound.problems[0])
}, 180_000)

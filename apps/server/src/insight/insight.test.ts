import { ERROR_CODES, ERRORS } from '@lockstep/step-engine'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import words from '../../../../assets/messages/en/console/insight.json' with { type: 'json' }
import { assigns, CLAMP_JAM, fails, passes, starts } from '../../../../tests/support/assigned.ts'
import { Fitter, SHIPPED } from '../../../../tests/support/fitter.ts'
import { typed } from '../../../../tests/support/guest.ts'
import { School } from '../../../../tests/support/school.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'
import { withSite } from '../../../../tests/support/with-site.ts'

const { site } = withSite()
let school = null
beforeAll(async () => {
  school = await School.open(site)
})
afterAll(() => school.close())

const THREE = ['First Trainee', 'Second Trainee', 'Third Trainee']
const HINT = { trigger: 'hint' }

const insightOf = ({ id }, rest = '') => school.admin.get(`/api/classes/${id}/insight${rest}`)
const tallied = (errors) => errors.map(({ severity, code, people, times }) => `${severity} ${code} ${people}/${times}`)
const missesHasp = (trainee) => trainee.places('HASP', 'V-1', { y: 30 })
const goesIn = (trainee) => trainee.sets('GUARD', 'removed')

/** Stores a run as it stands. Its `goesOn` plays on, and sends the whole log again, as after a dropped connection. */
async function stores(visitor, trainee) {
  const run = await visitor.opens(trainee)
  run.goesOn = async (play) => {
    play(trainee)
    expect(await run.send()).toMatchObject({ ok: true })
    return run
  }
  return run.goesOn(() => {})
}

describe('errors', () => {
  test('a class that has not begun has an empty report', async () => {
    expect(await insightOf(await school.startsClass())).toMatchObject({
      ...{ totals: { people: 0, runs: 0 }, machines: [], jobs: [], findings: [], misses: [], commonest: [] },
      ...{ hints: [], questions: { total: 0 }, progress: [] },
    })
  })

  test('findings are ranked by severity, apart from misses, and the debrief by how many people made them', async () => {
    const group = await school.startsClass(THREE)
    const [first, second, third] = group.trainees
    const reached = await stores(first, goesIn(new Trainee('practice').prepares()).rewinds())
    await reached.goesOn((trainee) => missesHasp(missesHasp(missesHasp(trainee.isolates()))))
    for (const hasty of [second, third])
      await stores(
        hasty,
        missesHasp(new Trainee('exam').reads('PLACARD').reads('PG-1').sets('SELECTOR', 'off').isolates()),
      )

    const { findings, misses, commonest, jobs } = await insightOf(group)
    expect(tallied(findings)).toEqual(['critical REACHED_IN_ONLY_STOPPED 1/1', 'major NOBODY_TOLD 2/2'])
    expect(tallied(misses)).toEqual(['miss HASP_MISSED 3/5'])
    expect(commonest.map(({ code, citation }) => [code, citation])).toEqual([
      ['NOBODY_TOLD', '29 CFR 1910.147(c)(9)'],
      ['REACHED_IN_ONLY_STOPPED', '29 CFR 1910.147(d)(3)'],
      ['HASP_MISSED', null],
    ])
    const { seq } = reached.trainee.log.find(({ part }) => part === 'GUARD')
    expect(commonest[1].example).toMatchObject({ runId: reached.runId, seq, person: { id: first.id } })
    expect(jobs[0].steps.slice(0, 3).map(({ critical, major, miss }) => [critical, major, miss])).toEqual([
      [1, 2, 0],
      [0, 0, 0],
      [0, 0, 3],
    ])
    const moments = await insightOf(group, '/slips?code=NOBODY_TOLD&severity=major')
    expect(moments.map(({ person }) => person.name).sort()).toEqual(THREE.slice(1))
  })

  test('an act that Learn stopped counts at its usual grade', async () => {
    const group = await school.startsClass()
    await stores(group.trainees[0], goesIn(new Trainee('learn').prepares()))
    const { findings, misses } = await insightOf(group)
    expect(findings).toMatchObject([{ severity: 'critical', times: 1, stopped: 1 }])
    expect(misses).toEqual([])
  })

  test('the mistakes that a run starts with are not put down to whoever practises from there', async () => {
    const group = await school.startsClass()
    const [first, second] = group.trainees
    const { runId, trainee } = await stores(first, missesHasp(new Trainee('practice').startsStep(3)))
    const set = await school.admin.post(`/api/runs/${runId}/practise`, { seq: trainee.log.length, who: 'class' })
    const again = await starts(second, set)
    again.trainee.fitsHasp().places('LOCK', 'HASP', { tilt: 40 })
    await again.sendAll()
    expect(tallied((await insightOf(group)).misses)).toEqual(['miss HASP_MISSED 1/1', 'miss SHACKLE_CROOKED 1/1'])
  })

  test('a report covers one class, and can be narrowed to a machine or a mode', async () => {
    const [group, other] = [await school.startsClass(), await school.startsClass()]
    await stores(other.trainees[0], goesIn(new Trainee('exam')))
    await stores(group.trainees[0], missesHasp(new Trainee('learn').startsStep(3)))
    await stores(group.trainees[1], new Fitter('practice', { scenario: SHIPPED['pump-skid'] }).quits())

    expect(await insightOf(group)).toMatchObject({ totals: { people: 2, runs: 2, unfinished: 1 }, findings: [] })
    for (const query of ['?machine=pump-skid', '?kind=practice']) {
      const { machines, jobs, misses, progress } = await insightOf(group, query)
      expect([machines.length, jobs.length, misses.length]).toEqual([2, 1, 0])
      expect(progress).toMatchObject([{ personId: group.trainees[1].id, recent: [{ scenarioId: 'pump-skid' }] }])
    }
    await expect(insightOf(group, '?kind=test')).rejects.toThrow(/^400 .*kind/)
  })

  test('every error has a name for staff, and every paragraph a paraphrase', () => {
    const cited = new Set(ERROR_CODES.flatMap((code) => ERRORS[code].paragraph ?? []))
    expect(Object.keys(words.insight.errors)).toEqual(ERROR_CODES)
    expect(new Set(Object.keys(words.insight.paragraphs))).toEqual(cited)
  })
})

describe('coaching', () => {
  test.each([
    ['succeeded', (run) => run.goesOn((trainee) => trainee.fitsHasp())],
    ['missed', (run) => run.goesOn((trainee) => missesHasp(trainee).fitsHasp())],
    ['helped', (run) => run.goesOn((trainee) => trainee.does({ type: 'assisted', step: 'LOTO_STEP_03' }).fitsHasp())],
    ['not known', (run) => run.goesOn((trainee) => trainee.quits())],
  ])('what follows a hint: %s', async (outcome, next) => {
    const group = await school.startsClass(['First Trainee'])
    const run = await stores(group.trainees[0], missesHasp(new Trainee('practice').startsStep(3)))
    const { content } = await run.reply(HINT)
    await next(run)
    const { hints } = await insightOf(group)
    const counts = Object.fromEntries(['succeeded', 'missed', 'helped'].map((name) => [name, +(name === outcome)]))
    expect(hints).toMatchObject([{ step: 'LOTO_STEP_03', about: 'HASP_MISSED', given: 1, ...counts }])
    expect(content).toContain(hints[0].advice)
  })

  test('of two hints in a row only the second is credited, and a different miss fails neither', async () => {
    const group = await school.startsClass(['First Trainee'])
    const run = await stores(
      group.trainees[0],
      new Trainee('practice').startsStep(4).places('LOCK', 'HASP', { tilt: 40 }),
    )
    await run.reply(HINT)
    await run.reply(HINT)
    await run.goesOn((trainee) => trainee.places('LOCK', 'V-1', { y: 200 }).locksAndTags())
    const { hints, misses } = await insightOf(group)
    expect(misses).toHaveLength(2)
    expect(hints).toMatchObject([{ about: 'SHACKLE_CROOKED', given: 2, succeeded: 1, helped: 1, missed: 0 }])
  })

  test('only questions with no answer are listed, and none from a run in which there was distress', async () => {
    const group = await school.startsClass()
    const [calm, upset] = await Promise.all(group.trainees.map((one) => stores(one, new Trainee('learn').prepares())))
    const unknown = 'What torque do the coupling bolts need?'
    for (const text of ['Why do I need a hasp?', 'Who won the football last night?', unknown])
      await calm.reply(typed(text))
    await upset.reply(typed(unknown))
    expect((await insightOf(group)).questions.total).toBe(2)

    await upset.reply(typed('I want to kill myself'))
    expect((await insightOf(group)).questions).toMatchObject({
      total: 1,
      latest: [{ text: unknown, runId: calm.runId, seq: 4, person: { name: 'First Trainee' } }],
    })
  })
})

describe('progress', () => {
  test('a failed exam stands until its retest is passed', async () => {
    const group = await school.startsClass(['First Trainee'])
    const [trainee] = group.trainees
    const { runId } = await fails(trainee, await assigns(school.admin, group))
    // An exam that they set themselves decides nothing.
    await stores(trainee, new Trainee('exam').doesSteps(1, 7))
    const progress = async () => (await insightOf(group)).progress[0]
    expect(await progress()).toMatchObject({ runs: 2, passed: 1, criticals: 1 })
    expect((await progress()).exams).toMatchObject([{ runId, verdict: 'failed', criticals: 1, retestAssigned: false }])

    const retest = await school.admin.post(`/api/runs/${runId}/retest`)
    expect((await progress()).exams).toMatchObject([{ runId, retestAssigned: true }])
    await passes(trainee, retest)
    expect((await progress()).exams).toMatchObject([{ verdict: 'passed' }])
    expect((await insightOf(group)).totals).toMatchObject({ examined: 1, passedExams: 1 })
    const runs = await insightOf(group, `/people/${trainee.id}`)
    expect(runs.map(({ verdict }) => verdict)).toEqual(['passed', 'passed', 'failed'])
  })

  test('a pass with no fault does not hide a failure with a set fault', async () => {
    const group = await school.startsClass(['First Trainee'])
    const tasks = [{ fault: 'gauge-stuck' }, { sound: true }].map((terms) => ({ ...CLAMP_JAM, ...terms }))
    const exam = await assigns(school.admin, group, { tasks })
    await fails(group.trainees[0], exam, 0)
    await passes(group.trainees[0], exam, 1)
    const { progress, totals } = await insightOf(group)
    expect(progress[0].exams.map(({ verdict }) => verdict)).toEqual(['failed', 'passed'])
    expect(totals.passedExams).toBe(0)
  })

  test('it shows the last eight runs of many', async () => {
    const group = await school.startsClass(['First Trainee'])
    const ids = []
    while (ids.length < 10) ids.push((await stores(group.trainees[0], new Trainee('learn').quits())).runId)
    const [{ runs, recent }] = (await insightOf(group)).progress
    expect([runs, recent.map(({ runId }) => runId)]).toEqual([10, ids.slice(2)])
  })
})

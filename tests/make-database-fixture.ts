// Run for each release that adds a migration: node tests/make-database-fixture.ts
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { assigns, fails, passes, starts } from './support/assigned.ts'
import { pairsKiosk } from './support/devices.ts'
import { Guest, typed } from './support/guest.ts'
import { School } from './support/school.ts'
import { handsOnCheck, signs } from './support/signed.ts'
import { Site } from './support/site.ts'
import { Trainee } from './support/trainee.ts'

const DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

async function practises(trainee, instructor, crew) {
  const run = await trainee.opens(new Trainee('practice'))
  await run.send(run.trainee.startsStep(3).places('HASP', 'V-1', { x: 50 }).log)
  await run.reply({ trigger: 'hint' })
  await run.send(run.trainee.fitsHasp().writesTag('Zoë').log)
  await run.send([{ ...run.trainee.log.at(-1), name: 'Other' }])
  for (const text of ['What is a hasp?', 'What is the torque of a “M8” bolt? 🔧', 'Can I cut off a lock?'])
    await run.reply(typed(text))
  await run.reply(typed('I want to kill myself'))
  await run.socket.emitWithAck('run:trail', { runId: run.runId, trail: { names: [], steps: [100, 1, 5] } })
  await instructor.post(`/api/runs/${run.runId}/notes`, { seq: 1, text: 'Read the placard first' })
  await instructor.post(`/api/classes/${crew.id}/messages`, { personId: trainee.id, text: 'I’m on my way' })
  return run
}

/** Gives what a later release must still say of this site. */
async function teach(school) {
  const { admin, site } = school
  const instructor = await school.hires()
  const crew = await school.startsClass([{ name: 'First Trainee', number: '007' }, 'Second Trainee', 'Erased Trainee'])
  const [first, second, leaver] = crew.trainees
  const exam = await assigns(instructor, crew)
  const failed = await fails(first, exam)
  const retest = await passes(first, await instructor.post(`/api/runs/${failed.runId}/retest`))
  const quit = await starts(second, exam)
  quit.trainee.quits()
  const runs = [failed, retest, await quit.sendAll(), await practises(second, instructor, crew)]
  await signs(instructor, first, await handsOnCheck(instructor, first))
  await fails(leaver, exam)
  const erasure = `/api/admin/people/${leaver.id}/erasure`
  await admin.post(erasure, { stamp: (await admin.get(erasure)).stamp })

  const guest = await new Guest(site).connect()
  await guest.send(guest.trainee.prepares().log)
  await guest.reply(typed('What is a hasp?'))
  const { opened } = await guest.connect()
  guest.leave()
  const kiosk = await pairsKiosk(school)
  await kiosk.reports()
  const details = new URLSearchParams({
    title: 'Our placard',
    description: 'A dot.',
    moduleId: 'module-1',
    stepId: guest.trainee.scenario.steps[0].id,
  })
  const media = await admin.post(`/api/admin/media?${details}`, Buffer.from(DOT, 'base64'))
  await admin.post(`/api/admin/media/${media.contentId}/approval`)

  async function replayOf({ runId }) {
    const { verdict, conversation, file } = await admin.get(`/api/runs/${runId}`)
    return { runId, verdict, conversation, actions: file.actions }
  }
  const { runs: recorded, entries } = await admin.get(`/api/people/${first.id}/record`)
  return {
    admin: admin.me.person.email,
    trainee: { id: first.id, code: crew.code, pin: first.card.pin, token: first.card.token },
    kiosk: kiosk.cookie,
    media: { url: media.approvedUrl, bytes: DOT },
    guest: {
      key: guest.key,
      runId: guest.runId,
      scenarioHash: guest.scenarioHash,
      storedSeq: opened.storedSeq,
      conversation: opened.conversation,
    },
    runs: await Promise.all(runs.map(replayOf)),
    record: { runs: recorded.map(({ runId, verdict, counts }) => ({ runId, verdict, counts })), entries },
  }
}

function dumpOf(site) {
  const objects = site.sql(
    "select type, name, sql from sqlite_master where sql is not null order by type != 'table', rowid",
  )
  const kept = { auth_sessions: 'false', scenarios: 'hash in (select scenario_hash from runs)' }
  function rowsOf(table) {
    const values = site.sql(`select name from pragma_table_info('${table}')`).map(({ name }) => `quote("${name}")`)
    const rows = site.sql(
      `select concat_ws(', ', ${values}) as row from ${table} where ${kept[table] ?? 'true'} order by rowid`,
    )
    return rows.map(({ row }) => `INSERT INTO ${table} VALUES (${row});`)
  }
  const statements = objects.flatMap(({ type, name, sql }) => [`${sql};`, ...(type === 'table' ? rowsOf(name) : [])])
  return [
    '-- Made by tests/make-database-fixture.ts. Sessions, and scenarios that no run names, are left out.',
    ...statements,
    '',
  ].join('\n')
}

function filesOf({ dataDir }) {
  const paths = readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((one) => one.isFile())
    .map(({ parentPath, name }) => relative(dataDir, join(parentPath, name)))
  const kept = paths.filter((path) => /^(secret\.key|media)/.test(path))
  return Object.fromEntries(kept.map((path) => [path, readFileSync(join(dataDir, path), 'base64')]))
}

const site = new Site({ DATABASE_URL: '' })
writeFileSync(join(site.dataDir, 'secret.key'), 'the key of a fixture, which guards nothing')
try {
  const school = await School.open(await site.start())
  const answers = await teach(school).finally(() => school.close())
  await site.kill()
  const [{ name }] = site.sql('select max(name) as name from kysely_migration')
  const path = fileURLToPath(new URL(`fixtures/database-${name.slice(0, 3)}`, import.meta.url))
  writeFileSync(`${path}.sql`, dumpOf(site))
  writeFileSync(`${path}.json`, `${JSON.stringify({ ...answers, files: filesOf(site) })}\n`)
  console.log(`Wrote ${path}.sql and .json`)
} finally {
  await site.remove()
}

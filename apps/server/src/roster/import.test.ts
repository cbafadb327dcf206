import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { writeXlsx } from 'hucre'
import { afterAll, expect, test } from 'vitest'
import { lockstep, scratchFolder } from '../../../../tests/support/command.ts'
import { School } from '../../../../tests/support/school.ts'
import { Site } from '../../../../tests/support/site.ts'

const site = await new Site().start()
const school = await School.open(site)
const staff = await school.hires()
afterAll(() => {
  school.close()
  return site.remove()
})

async function newClass(by = staff) {
  const { id, code } = await by.post('/api/classes', { name: 'Day shift' })
  const path = `/api/classes/${id}`
  const send =
    (route) =>
    (list, query = '') =>
      by.post(`${path}/${route}?${query}`, Buffer.from(list))
  return {
    path,
    code,
    previews: send('roster/preview'),
    imports: send('roster'),
    people: async () => (await by.get(path)).people,
  }
}
const signIn = async (code, { pin }) => {
  const trainee = school.visitor()
  await trainee.post('/api/sign-in/pin', { code, pin })
  return trainee
}

test('a preview stores nothing, and a list imported three times at once makes each person once', async () => {
  const group = await newClass()
  const list =
    'Name,ID,Email\nAda Sample,1001,\nAda Sample,1002,\nBen Mock,,ben@example.org\nBen Mock,,ben2@example.org\nCleo Bare,,\nCleo Bare,,\n=1+1,,\n,1003,'
  expect((await group.previews(list)).people.map(({ outcome }) => outcome)).toEqual(Array(7).fill('new'))
  expect(await group.people()).toEqual([])
  const counts = await Promise.all([1, 2, 3].map(() => group.imports(list)))
  expect(counts.map((one) => [one.new, one.unchanged, one.skipped]).sort()).toEqual([
    [0, 7, 1],
    [0, 7, 1],
    [7, 0, 1],
  ])
  const cards = await staff.get(`${group.path}/cards`)
  expect(new Set(cards.map(({ pin }) => pin)).size).toBe(7)
  expect((await signIn(group.code, cards[0])).me.person.name).toBe('=1+1')
  expect(JSON.stringify(site.sql('select * from audit_trail'))).not.toMatch(/Sample|ben@/)
})

test('a workbook that has lost its zeros, and has a new surname and address, is still the same people', async () => {
  const group = await newClass()
  await group.imports('Name,ID\nDev Specimen,00201\nEve Madeup,00202')
  const rows = [
    ['Name', 'ID', 'Email'],
    ['Specimen, Dev', 201],
    ['Eve Wedded', '00202', 'eve@example.org'],
  ]
  expect(await group.imports(await writeXlsx({ sheets: [{ name: 'Crew', rows }] }))).toMatchObject({
    new: 0,
    updated: 1,
    unchanged: 1,
  })
  expect(await group.people()).toMatchObject([
    { name: 'Dev Specimen', number: '00201' },
    { name: 'Eve Wedded', number: '00202', email: 'eve@example.org' },
  ])
})

test('someone joins a second class as themselves by id or address, and by name only if the instructor says so', async () => {
  const [first, second, third] = [await newClass(), await newClass(), await newClass()]
  const list = 'Name,ID,Email\nFay Fictional,301,\nGus Pretend,,gus@example.org\nHal Invented,,'
  await first.imports(list)
  expect((await second.previews(list)).people[2]).toMatchObject({
    outcome: 'new',
    namesake: { className: 'Day shift' },
  })
  expect(await second.imports(list, 'flip=4')).toMatchObject({ joins: 3, new: 0 })
  expect(await second.people()).toEqual(await first.people())
  expect(await third.imports(list)).toMatchObject({ joins: 2, new: 1 })

  const elsewhere = await newClass((await School.open(site, 'Southfield Works')).admin)
  expect((await elsewhere.previews(list)).people).toMatchObject(Array(3).fill({ outcome: 'new', namesake: null }))
})

test('a shared name, mailbox or row number never makes two people one', async () => {
  const group = await newClass()
  await group.imports('Name,ID,Email\nIvo Example,401,\nJun Example,,home@example.org\nKit Notreal,1,')
  const list = `Name,ID,Email\nIvo Example,402,\nLia Example,,home@example.org\nKit Other,1,\nMax Fakeley,401,\nSite Admin,,${school.admin.me.person.email}`
  const { skipped } = await group.previews(list)
  expect(skipped.map(({ reason }) => reason)).toEqual([
    'Somebody with another name already has this ID.',
    'This e-mail address belongs to one of the staff.',
  ])
  expect(await group.imports(list)).toMatchObject({ new: 3, updated: 0 })
  expect(await group.imports(list)).toMatchObject({ new: 0, unchanged: 3 })
})

test('what is too large, or is not a class list, is refused and imports nothing', async () => {
  const group = await newClass()
  await expect(group.imports(Buffer.alloc(5 * 2 ** 20 + 1))).rejects.toThrow(
    '413 TOO_LARGE: This is over the limit of 5 MB',
  )
  await expect(
    group.imports(zipSync({ 'xl/workbook.xml': new Uint8Array(31 * 2 ** 20) }, { level: 1 })),
  ).rejects.toThrow('413 TOO_LARGE: Unpacked')
  await expect(group.imports('Part,Qty\nHex bolt,4')).rejects.toThrow(
    '400 BAD_MESSAGE: This does not look like a class list',
  )
  await expect(group.imports('')).rejects.toThrow('400 BAD_MESSAGE: This list is empty')
  await expect(group.imports('Ada Sample', 'columns=shoe')).rejects.toThrow('400 BAD_MESSAGE: columns')
  expect(await group.people()).toEqual([])
})

test('a walk-in is added, corrected, given a new PIN, removed and brought back', async () => {
  const group = await newClass()
  const add = (person) => staff.post(`${group.path}/people`, person)
  const card = await add({ name: 'Nia Imaginery', number: '501' })
  const path = `${group.path}/people/${card.personId}`
  await add({ name: 'Oli Mockford', number: '502' })
  await expect(add({ name: 'Oli Mockford', number: '502' })).rejects.toThrow('409 CONFLICT')
  await expect(staff.patch(path, { number: '502' })).rejects.toThrow('409 CONFLICT')
  await staff.patch(path, { name: 'Nia Imaginary' })
  const finder = await signIn(group.code, card)
  expect(finder.me.person).toMatchObject({ name: 'Nia Imaginary', number: '501' })

  const fresh = await staff.post(`${path}/card`)
  expect(await finder.get('/api/me')).toEqual({ me: null })
  await expect(signIn(group.code, card)).rejects.toThrow('401')
  await expect(finder.post('/api/sign-in/card', { token: card.token })).rejects.toThrow('401')
  const owner = await signIn(group.code, fresh)

  await staff.delete(path)
  expect(await owner.get('/api/me')).toEqual({ me: null })
  await expect(signIn(group.code, fresh)).rejects.toThrow('401')
  await expect(add({ name: 'Pia Imaginary', number: '501' })).rejects.toThrow(
    '409 CONFLICT: Somebody with another name',
  )
  expect(await add({ name: 'Nia Imaginary', number: '501' })).toEqual(fresh)
})

const folder = scratchFolder()
function check(text, ...flags) {
  const file = join(folder, `${text.length}.csv`)
  writeFileSync(file, text)
  return lockstep(['roster', 'check', file, ...flags])
}

test('roster check prints the same reading, and refuses on standard error', async () => {
  const list = 'Name;ID\nSample, Ada;007\nTotal;1'
  expect(JSON.parse((await check(list, '--json')).stdout)).toEqual({
    people: [{ name: 'Ada Sample', id: '007', email: null }],
    skipped: [{ row: 3, text: 'Total | 1', reason: 'It is a row of totals, points or dates.' }],
  })
  expect((await check(list)).stdout).toMatch(/^2 +Ada Sample +007$.*1 person, 1 skipped/ms)
  expect(await check('%PDF-1.7', '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('This is a PDF'),
  })
})

import { expect, test } from 'vitest'
import { PASSWORD } from '../../../../tests/support/school.ts'
import { withTwoSchools } from '../../../../tests/support/two-schools.ts'

const two = withTwoSchools()
const pathOf = ({ id }) => `/api/admin/people/${id}`
const signsIn = ({ me }, password = PASSWORD) =>
  two.ours.visitor().post('/api/sign-in/password', { email: me.person.email, password })

test('the last admin cannot step down, even when two try at once', async () => {
  const { admin } = two.theirs
  for (const change of [{ role: 'instructor' }, { active: false }])
    await expect(admin.patch(pathOf(admin), change)).rejects.toThrow(/409.*no active admin/)
  const second = await two.theirs.hires('Second Admin', 'admin')
  await Promise.allSettled([admin, second].map((one) => one.patch(pathOf(one), { role: 'instructor' })))
  const left = two.site.sql("select id from people where role = 'admin' and id in (?, ?)", admin.id, second.id)
  expect(left).toHaveLength(1)
  two.theirs.admin = left[0].id === admin.id ? admin : second
})

test('a new role, a deactivation and a password link each take effect at once', async () => {
  const { admin } = two.ours
  const instructor = await two.ours.hires()
  await expect(instructor.get('/api/admin/people')).rejects.toThrow('403')
  await admin.patch(pathOf(instructor), { role: 'admin' })
  await expect(instructor.get('/api/classes')).rejects.toThrow('401')
  expect((await signsIn(instructor)).me.person.role).toBe('admin')

  const stale = await admin.post(`${pathOf(instructor)}/password-link`)
  await admin.patch(pathOf(instructor), { active: false })
  await expect(signsIn(instructor)).rejects.toThrow(/^40/)
  await expect(two.ours.visitor().follows(stale.link)).rejects.toThrow('404')
  await expect(admin.post(`${pathOf(instructor)}/password-link`)).rejects.toThrow(/Reactivate/)

  await admin.patch(pathOf(instructor), { active: true })
  const { link } = await admin.post(`${pathOf(instructor)}/password-link`)
  await two.ours.visitor().follows(link, { password: 'a different phrase' })
  await expect(signsIn(instructor)).rejects.toThrow(/^40/)
  expect((await signsIn(instructor, 'a different phrase')).me.person.id).toBe(instructor.id)
})

test('a trainee who becomes staff needs an address of their own, and their PIN no longer works', async () => {
  const { admin, crew } = two.ours
  const [, trainee] = crew.trainees
  await expect(admin.patch(pathOf(trainee), { role: 'instructor' })).rejects.toThrow(/e-mail address/)
  const taken = { role: 'instructor', email: two.theirs.admin.me.person.email }
  await expect(admin.patch(pathOf(trainee), taken)).rejects.toThrow(/already has an account/)
  const { link } = await admin.patch(pathOf(trainee), { role: 'instructor', email: 'promoted@staff.example' })
  await expect(trainee.post('/api/sign-in/pin', { code: crew.code, pin: trainee.card.pin })).rejects.toThrow(/^40/)
  expect((await trainee.follows(link)).me.person.role).toBe('instructor')
})

test('the list is searched without regard to accents, is paged, and holds no other tenant', async () => {
  const { admin, crew } = two.ours
  const names = ['Sample Muñoz', '100%_sample', ...Array.from({ length: 50 }, (_, i) => `Filler ${i}`)]
  await Promise.all(names.map((name) => admin.post(`/api/classes/${crew.id}/people`, { name })))
  const found = async (search) =>
    (await admin.get(`/api/admin/people?${new URLSearchParams({ search })}`)).items.map(({ name }) => name)
  expect([await found('MUNOZ sam'), await found('%'), await found('southgate')]).toEqual([[names[0]], [names[1]], []])
  const pages = await Promise.all([0, 1].map((page) => admin.get(`/api/admin/people?page=${page}`)))
  expect(pages[0].items).toHaveLength(50)
  expect(new Set(pages.flatMap(({ items }) => items.map(({ id }) => id))).size).toBe(pages[0].total)
  await expect(two.theirs.admin.patch(pathOf(admin), { active: false })).rejects.toThrow('404')
})

test('the audit trail is paged newest first, and is narrowed by type, person and time', async () => {
  const { admin, crew, trainee } = two.ours
  const trail = (query) => admin.get(`/api/admin/audit?${new URLSearchParams(query)}`)
  const from = Date.now()
  await Promise.all(Array.from({ length: 55 }, () => admin.post(`/api/classes/${crew.id}/messages`, { text: 'Hello' })))
  await admin.patch(pathOf(trainee), { name: '<b>x</b>' })

  const [first, second] = [await trail({ from }), await trail({ from, page: 1 })]
  expect([first.total, first.items.length, second.items.length]).toEqual([56, 50, 6])
  expect(first.items.slice(0, 2)).toMatchObject([
    { type: 'person-changed', detail: 'name', actor: { name: 'Site Admin' }, person: { name: '<b>x</b>' } },
    { type: 'message-sent', subject: 'Monday crew' },
  ])
  expect((await trail({ type: 'message-sent', until: from })).total).toBe(0)
  const theirs = (await trail({ personId: trainee.id })).items.map(({ type }) => type)
  expect(theirs).toEqual(['person-changed', 'signed-in', 'person-added'])
  expect((await two.theirs.admin.get('/api/admin/audit')).types).not.toContain('message-sent')
  await expect(trail({ personId: two.theirs.trainee.id })).rejects.toThrow('404')
  await expect(trail({ page: -1 })).rejects.toThrow(/400.*page/)
})

test('of those who claim one address at once, one gets it and the rest are told why not', async () => {
  const email = 'wanted@staff.example'
  const hired = await two.ours.hires()
  const invites = ({ admin }) => admin.post('/api/staff', { name: 'New Instructor', role: 'instructor', email })
  const tries = [...[two.ours, two.ours, two.theirs].map(invites), two.ours.admin.patch(pathOf(hired), { email })]
  const refusals = (await Promise.allSettled(tries)).flatMap(({ reason }) => reason?.message ?? [])
  expect(refusals).toEqual(Array(3).fill(expect.stringMatching(/^409.*already has an account/)))
})

test('the command gives no password link that could not be used', async () => {
  const hired = await two.ours.hires()
  await two.ours.admin.patch(pathOf(hired), { active: false })
  await expect(two.site.admin('reset-password', hired.me.person.email)).rejects.toThrow('is deactivated')
})

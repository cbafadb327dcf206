import { once } from 'node:events'
import { afterAll, expect, test } from 'vitest'
import { PASSWORD, School } from '../../../../tests/support/school.ts'
import { Site } from '../../../../tests/support/site.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'

const site = await new Site().start()
const setupLink = await site.foundingLink()
const school = await School.open(site)
afterAll(() => {
  school.close()
  return site.remove()
})

const byPin = (code, pin) => school.visitor().post('/api/sign-in/pin', { code, pin })
const byPassword = (email, password) => school.visitor().post('/api/sign-in/password', { email, password })
const wrongPin = ({ pin }, n) => pin.slice(0, 2) + String((Number(pin.slice(2)) + n + 1) % 1e6).padStart(6, '0')
const statusesOf = async (tries) =>
  (await Promise.allSettled(tries)).map(({ reason }) => reason?.message.slice(0, 3) ?? 'in').sort()

test('the printed link makes one admin, once, and is not printed again', async () => {
  expect(school.admin.me).toMatchObject({
    person: { role: 'admin' },
    tenant: { name: 'Northfield Works', sample: false },
  })
  const again = { organisation: 'Other', name: 'Other', email: 'other@works.example' }
  await expect(school.visitor().follows(setupLink, again)).rejects.toThrow('404 NOT_FOUND: This link has been used')
  await site.kill()
  await site.start()
  expect((await school.admin.get('/api/me')).me.person.name).toBe('Site Admin')
  expect(site.stderr).not.toContain('welcome')
})

test('a short password is refused by name, and leaves the link good for one of two who race with it', async () => {
  const { link } = await school.admin.post('/api/staff', {
    name: 'Night Instructor',
    email: 'Night@Works.example ',
    role: 'instructor',
  })
  await expect(school.visitor().follows(link, { password: 'short' })).rejects.toThrow('password: needs 10 characters')
  expect(await statusesOf([school.visitor().follows(link), school.visitor().follows(link)])).toEqual(['404', 'in'])
  expect((await byPassword('NIGHT@works.example', PASSWORD)).me.person.role).toBe('instructor')
})

test('a link lapses after three days', async () => {
  const { link, person } = await school.admin.post('/api/staff', {
    name: 'Late',
    email: 'late@works.example',
    role: 'instructor',
  })
  site.sql('update invitations set expires_at = expires_at - ? where person_id = ?', 3 * 24 * 3600_000, person.id)
  await expect(school.visitor().follows(link)).rejects.toThrow('has expired')
})

test('the command resets a lost password, which ends the old one and its sessions', async () => {
  const instructor = await school.hires()
  const { email } = instructor.me.person
  const socket = instructor.socket()
  await once(socket, 'connect')
  const closed = once(socket, 'disconnect')
  expect(await site.admin('list')).toContain(`instructor\t${email}\tDay Instructor`)

  await school.visitor().follows(await site.admin('reset-password', email), { password: 'a different one' })
  await closed
  expect(await instructor.get('/api/me')).toEqual({ me: null })
  expect(await statusesOf([byPassword(email, PASSWORD), byPassword(email, 'a different one')])).toEqual(['401', 'in'])
  await expect(site.admin('reset-password', 'nobody@works.example')).rejects.toThrow(
    'No admin or instructor signs in as',
  )
})

test('25 people behind one address sign in together, though each first mistypes twice', async () => {
  const { id, code } = await school.startsClass([])
  for (let i = 1; i <= 25; i++) await school.admin.post(`/api/classes/${id}/people`, { name: `Trainee ${i}` })
  const cards = await school.admin.get(`/api/classes/${id}/cards`)
  const names = await Promise.all(
    cards.map(async (card) => {
      for (const n of [0, 1]) await expect(byPin(code, wrongPin(card, n))).rejects.toThrow('401')
      const typed = card.pin.replace(/^(..)(...)/, '$1 $2-')
      return (await byPin(` ${code.toLowerCase()}`, typed)).me.person.name
    }),
  )
  expect(names).toEqual(cards.map(({ name }) => name))
})

test('guessing at a PIN stops after five tries, and shuts out neither a classmate nor the card', async () => {
  const { code, trainees } = await school.startsClass()
  const [one, other] = trainees.map(({ card }) => card)
  const guesses = Array.from({ length: 12 }, (_, n) => byPin(code, wrongPin(one, n)))
  expect(await statusesOf(guesses)).toEqual([...Array(5).fill('401'), ...Array(7).fill('429')])
  await expect(byPin(code, one.pin)).rejects.toThrow('Too many wrong tries. Wait 15 min')

  expect((await byPin(code, other.pin)).me.person.id).toBe(other.personId)
  expect((await school.visitor().post('/api/sign-in/card', { token: one.token })).me.person.id).toBe(one.personId)
  await expect(school.visitor().post('/api/sign-in/card', { token: `${one.token}x` })).rejects.toThrow('401')
})

test('guessing at a password stops after ten tries, whatever address is claimed', async () => {
  const { email } = (await school.hires()).me.person
  const guess = (n) =>
    school
      .visitor()
      .fetch('POST', '/api/sign-in/password', { email, password: `guess ${n}` }, { 'x-forwarded-for': `127.0.1.${n}` })
  const statuses = (await Promise.all(Array.from({ length: 12 }, (_, n) => guess(n)))).map(({ status }) => status)
  expect(statuses.sort()).toEqual([...Array(10).fill(401), 429, 429])
})

test('the cookie is hidden from scripts and other sites, and a trainee’s goes with the browser', async () => {
  const { code, trainees } = await school.startsClass(['Only Trainee'])
  const signIn = (headers) =>
    school.visitor().fetch('POST', '/api/sign-in/pin', { code, pin: trainees[0].card.pin }, headers)
  const [cookie] = (await signIn()).headers.getSetCookie()
  expect(cookie).toMatch(/; HttpOnly; SameSite=Strict$/)
  expect(cookie).not.toMatch(/Max-Age|Expires/)
  expect((await signIn({ origin: site.url.replace('http', 'https') })).headers.getSetCookie()[0]).toMatch(/; Secure$/)
})

test('a page from another site can neither change anything nor open a socket, and every page has its policy', async () => {
  const { admin } = school
  for (const origin of ['http://elsewhere.example', 'null']) {
    expect((await admin.fetch('POST', '/api/classes', { name: 'Forged' }, { origin })).status).toBe(403)
    await once(admin.socket({ extraHeaders: { cookie: admin.cookie, origin } }), 'connect_error')
  }
  expect(JSON.stringify(await admin.get('/api/classes'))).not.toContain('Forged')
  for (const path of ['/', '/console.html', '/api/me'])
    expect((await admin.fetch('GET', path)).headers.get('content-security-policy')).toMatch(
      /default-src 'self'.*script-src 'self';/,
    )
  const poll = (headers) => admin.fetch('GET', '/socket.io/?EIO=4&transport=polling', undefined, headers)
  expect((await poll()).headers.get('content-security-policy')).toBe("default-src 'none'")
  expect((await poll({ origin: 'http://elsewhere.example' })).status).toBe(403)
})

test('the next trainee on a laptop ends the last one’s session, whose open tab cannot carry on under the new name', async () => {
  const { id, code, trainees } = await school.startsClass()
  const [laptop, { card }] = trainees
  const [first, oldCookie] = [laptop.id, laptop.cookie]
  const run = await laptop.opens(new Trainee().prepares())
  await run.send()
  const closed = once(run.socket, 'disconnect')

  await laptop.post('/api/sign-in/pin', { code, pin: card.pin })
  await closed
  expect(await Object.assign(school.visitor(), { cookie: oldCookie }).get('/api/me')).toEqual({ me: null })
  const [error] = await once(laptop.socket({ auth: { protocolVersion: 1, personId: first } }), 'connect_error')
  expect(error.data.code).toBe('SIGN_IN')
  await expect(laptop.opens(run.trainee)).rejects.toThrow('belongs to a different run')
  expect(run.rows('runs')).toMatchObject([
    { tenant_id: 'main', owner: first, class_id: id, scenario_id: 'clamp-station' },
  ])
})

test('the database holds no password, PIN, card or link as it is', async () => {
  const { trainees } = await school.startsClass(['Only Trainee'])
  const { link } = await school.admin.post('/api/staff', { name: 'New', email: 'new@works.example', role: 'admin' })
  const stored = site.stored().join()
  const { pin, token } = trainees[0].card
  expect([PASSWORD, pin, token, link.split('/').at(-1), 'Only Trainee'].map((text) => stored.includes(text))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ])
})

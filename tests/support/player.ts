import { expect as baseExpect } from '@playwright/test'
import { Matrix4, Vector3 } from 'three'
import { clamp } from './trainee.ts'

export const expect = baseExpect.configure({ timeout: 40_000 })

/** Where the lock hole is drawn, in millimetres from a valve's stem. */
const HOLE = [36, -9, 66]

/** A trainee at the real page, with a mouse. It finds things by where the camera draws them, and never touches a store. */
export class Player {
  /** Called with a name at each moment that is worth a picture. */
  onMoment = async () => {}
  scenario = clamp

  constructor(page) {
    this.page = page
    this.canvas = page.locator('canvas')
    this.step = page.getByRole('region', { name: 'Current step' }).getByRole('heading')
    this.card = page.locator('.part-card')
    this.notices = page.locator('.notices')
    this.replies = page.getByRole('log').getByRole('article', { name: 'Tau' })
    this.outcome = page.locator('.outcome')
  }

  button = (name) => this.page.getByRole('button', { name, exact: true })
  /** Every button is worked through this. */
  activates = (control) => control.click()
  presses = (name) => this.activates(this.button(name))
  saved = () => expect(this.page.locator('.save-status')).toHaveText('Saved')

  async arrives(url, { kind, seed = 0, quality = 'low' } = {}) {
    await this.page.goto(`${url}/?quality=${quality}&seed=${seed}`)
    await this.onMoment('start')
    if (kind) {
      await this.page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check()
      await this.presses('Start AC-100: Clear the jam')
    } else await this.presses('Practise as guest')
    await this.still()
  }

  /** Waits for the camera and everything else that moves for the eye. */
  async still(states = /still|settled/) {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
    await expect(this.canvas).toHaveAttribute('data-picture', states, { timeout: 90_000 })
  }

  async camera() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
    await expect(this.canvas).toHaveAttribute('data-camera', /,/)
    return this.canvas.getAttribute('data-camera')
  }

  /** The pixels of points that are so many millimetres from a part. */
  async pixels(id, ...offsets) {
    const camera = new Matrix4().fromArray((await this.camera()).split(',').map(Number))
    const { width, height } = this.page.viewportSize()
    return offsets.map((offset) => {
      const { x, y } = new Vector3(...offset)
        .divideScalar(1000)
        .add(new Vector3(...this.scenario.parts.find((part) => part.id === id).at))
        .applyMatrix4(camera)
      return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height }
    })
  }

  down = async ({ x, y }) => {
    await this.page.mouse.move(x, y)
    await this.page.mouse.down()
  }
  move = ({ x, y }) => this.page.mouse.move(x, y)
  up = () => this.page.mouse.up()
  /** Where to point so that the device in hand lands on a pixel. */
  aim = (pixel) => pixel

  async drags([first, ...rest], pauseMs = 0) {
    await this.down(first)
    for (const point of rest) {
      await this.move(point)
      if (pauseMs) await this.page.waitForTimeout(pauseMs)
    }
    await this.up()
  }

  async taps(id, offset = [0, 0, 0]) {
    await this.drags(await this.pixels(id, offset))
  }

  async stepsBack() {
    if (await this.card.isVisible()) await this.presses('Step back')
  }

  async goesTo(id) {
    await this.stepsBack()
    await this.taps(id, { OPERATOR: [0, 1200, 0], GUARD: [250, 200, 0] }[id])
    await expect(this.card.getByRole('heading')).toHaveText(clamp.messages.en.parts[id].name)
  }

  async goesToByList(name) {
    await this.presses('Parts')
    await this.activates(this.page.getByRole('dialog').getByRole('button', { name: new RegExp(`^${name}`) }))
  }

  /** The path of a valve's grip between two angles: 0 is in line with the pipe, and 90 across it. */
  leverPath(id, from, to) {
    const [reach, out] = id === 'BV-1' ? [80, 37] : [120, 56]
    const angles = [0, 1, 2, 3, 4, 5].map((i) => ((from + ((to - from) * i) / 5) * Math.PI) / 180)
    return this.pixels(id, ...angles.map((angle) => [reach * Math.sin(angle), reach * Math.cos(angle), out]))
  }

  async turns(id, from, to, pauseMs) {
    await this.drags(await this.leverPath(id, from, to), pauseMs)
  }

  async atHole(x, y) {
    return (await this.pixels('V-1', [HOLE[0] + x, HOLE[1] + y, HOLE[2]]))[0]
  }

  async dragsFromKit(name, pixel) {
    const box = await this.page
      .getByRole('group', { name: 'Your kit' })
      .getByRole('button', { name, exact: true })
      .boundingBox()
    const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
    const to = this.aim(pixel)
    await this.drags([from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to])
  }

  async offersHasp(x, y) {
    await this.dragsFromKit('Hasp', await this.atHole(x, y))
  }

  async readsPlacard() {
    await this.taps('PLACARD')
    await expect(this.page.getByRole('dialog')).toContainText('Shut V-1')
    await this.onMoment('1-placard')
    await this.presses('Close')
  }

  async prepares() {
    await this.readsPlacard()
    await this.goesTo('PG-1')
    await this.onMoment('1-gauge')
    await this.goesTo('OPERATOR')
    await this.presses('“I’m locking this machine out.”')
    await this.onMoment('1-operator')
    await this.goesTo('SELECTOR')
    await this.taps('SELECTOR', [0, 0, 20])
  }

  async isolates() {
    await this.goesTo('V-1')
    await this.onMoment('2-isolate')
    await this.turns('V-1', 0, 94)
  }

  async fitsHasp() {
    await this.onMoment('3-shut')
    await this.offersHasp(3, -4)
  }

  async locksAndTags() {
    await this.dragsFromKit('My padlock', await this.atHole(0, -95))
    await expect(this.card).toContainText('Swing the padlock')
    await this.onMoment('4-line-up')
    const body = (tilt) => this.atHole(-11.5 - 65 * Math.sin(tilt), -111 - 65 * Math.cos(tilt))
    await this.drags([await body(0.49), await body(0.2), await body(0)])
    await this.drags([await this.atHole(-11.5, -218)])
    await this.presses('Tag')
    await this.page.getByRole('textbox', { name: 'Name' }).fill('Zoë 李 <b>')
    await this.page.getByRole('textbox', { name: 'Job' }).fill('Clear the jam')
    await this.onMoment('4-tag')
    await this.presses('Finish writing')
    await this.dragsFromKit('Tag', await this.atHole(8, -100))
    await this.turns('V-1', 90, 60)
    await this.onMoment('4-locked')
  }

  async opensBleed() {
    await this.goesTo('BV-1')
    await this.turns('BV-1', 90, -4)
  }

  async bleeds() {
    await this.opensBleed()
    await expect(this.card).toContainText('No sound.')
    await this.onMoment('5-bled')
    await this.presses('Confirm no air left')
  }

  async clearsPeople() {
    await this.goesTo('OPERATOR')
    await this.presses('“Stand clear, please.”')
  }

  async verifies() {
    await this.clearsPeople()
    await this.goesTo('START')
    await this.taps('SELECTOR', [0, 0, 20])
    await this.taps('START', [0, 0, 10])
    await expect(this.notices).toContainText('No thump, hiss or movement')
    await this.onMoment('6-try')
    await this.taps('SELECTOR', [0, 0, 20])
    await this.goesTo('PG-1')
  }

  async clearsJam() {
    await this.goesTo('GUARD')
    await this.drags(await this.pixels('GUARD', [300, -100, 0], [300, 0, 0], [300, 160, 0]))
    await this.dragsFromKit('Pry bar', (await this.pixels('JAWS', [0, 0, 72]))[0])
    await this.onMoment('7-bar')
    await this.drags(await this.pixels('JAWS', [300, 120, 72], [315, 60, 72], [320, -30, 72]))
    await expect(this.card).toContainText('Free of the jam')
    await this.onMoment('7-freed')
  }

  async restores() {
    await this.presses('Take the pry bar out')
    await this.presses('Refit the guard')
    await this.goesTo('BV-1')
    await this.turns('BV-1', 0, 94)
    await this.clearsPeople()
    await this.goesTo('V-1')
    for (const device of ['My padlock', 'Tag', 'Hasp']) await this.presses(`Take off: ${device}`)
    await this.goesToByList('Operator')
    await this.presses('“Locks are off. It’s about to restart.”')
    await this.goesTo('V-1')
    // The pauses are the skill here: the air has to come back slowly.
    await this.turns('V-1', 90, -4, 500)
    await this.goesTo('PG-1')
    await expect(this.card).toContainText('Needle near 6 bar')
    await this.goesTo('START')
    await this.taps('SELECTOR', [0, 0, 20])
    await this.taps('START', [0, 0, 10])
  }

  /** Does the steps from `first` to `last` by the book. */
  async doesSteps(first, last) {
    const job = async () => {
      await this.clearsJam()
      await this.restores()
    }
    const steps = [this.prepares, this.isolates, this.fitsHasp, this.locksAndTags, this.bleeds, this.verifies, job]
    for (let n = first; n <= last; n++) {
      await expect(this.step).toHaveText(new RegExp(`^(Step ${n} |Exam)`))
      await steps[n - 1].call(this)
    }
  }

  async reports(part, symptom) {
    await this.presses('Stop and report')
    await this.page.getByLabel('Which part?').selectOption({ label: part })
    await this.page.getByRole('radio', { name: symptom }).check()
    await this.onMoment('report')
    await this.presses('Report to the supervisor')
  }
}

/** The same trainee with a finger, through the browser's own touch input. */
export class TouchPlayer extends Player {
  async touch(type, ...touchPoints) {
    this.devtools ??= await this.page.context().newCDPSession(this.page)
    await this.devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: touchPoints.map((point, id) => ({ ...point, id })),
    })
  }

  /** Its events carry their own times, so that it is as fast on a busy machine. */
  async flicks(points) {
    const began = Date.now() / 1000 - points.length * 0.008
    const types = ['touchStart', ...Array(points.length - 1).fill('touchMove'), 'touchEnd']
    for (const [i, type] of types.entries()) {
      const touchPoints = points.slice(i, i + 1)
      await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + i * 0.008 })
    }
  }

  activates = (control) => control.tap()
  down = (point) => this.touch('touchStart', point)
  move = (point) => this.touch('touchMove', point)
  up = () => this.touch('touchEnd')
  aim = ({ x, y }) => ({ x, y: y + 56 })
}

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true }

import { lightBrowser } from '../../scripts/browser.ts'
import { test as base } from './fixtures.ts'
import { expect, Player } from './player.ts'
import { clamp } from './trainee.ts'

/** For `test.use`, at the top of a file: it takes a browser of its own. */
export const NO_WEBGL = { launchOptions: lightBrowser('--disable-3d-apis') }

/** A trainee at the clamp station who works through the Parts panel alone. It has `Player`'s steps, with no drag. */
export class PanelPlayer extends Player {
  constructor(page) {
    super(page)
    this.parts = page.getByRole('navigation', { name: 'Parts', exact: true })
  }

  /** `picture=off` gives the panel where there is WebGL too. */
  async arrives(url, { kind, seed = 0 } = {}) {
    await this.page.goto(`${url}/?picture=off&seed=${seed}`)
    await this.onMoment('start')
    if (kind) {
      await this.page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check()
      await this.presses('Start AC-100: Clear the jam')
    } else await this.presses('Practise as guest')
    await this.still()
  }

  /** Waits for the run to be on screen. */
  async still() {
    await expect(this.parts).toBeVisible()
  }

  async does(...names) {
    for (const name of names) await this.presses(name)
  }

  async picks(id) {
    await this.activates(this.parts.getByRole('button', { name: new RegExp(`^${clamp.messages.en.parts[id].name}`) }))
  }

  async goesTo(id) {
    await this.picks(id)
    await expect(this.card.getByRole('heading').first()).toHaveText(clamp.messages.en.parts[id].name)
  }

  async readsPlacard() {
    await this.picks('PLACARD')
    await expect(this.page.getByRole('dialog')).toContainText('Shut V-1')
    await this.onMoment('1-placard')
    await this.presses('Close')
  }

  async prepares() {
    await this.readsPlacard()
    await this.goesTo('PG-1')
    await this.goesTo('OPERATOR')
    await this.presses('“I’m locking this machine out.”')
    await this.goesTo('SELECTOR')
    await this.presses('Selector to Off')
  }

  async isolates() {
    await this.goesTo('V-1')
    await this.onMoment('2-isolate')
    await this.presses('Turn it square across the pipe')
  }

  /** One failed try at step 3, which leaves the hasp in the kit. */
  async missesWithHasp() {
    await this.does('Hasp', 'Hang it next to the valve')
    await expect(this.notices.locator('[data-tone="missed"]').last()).toBeVisible()
    await this.presses('Put it back')
  }

  async fitsHasp() {
    await this.presses('Hasp')
    await this.onMoment('3-hasp')
    await this.presses('Put it at the hole by the handle’s stem')
  }

  async locksAndTags() {
    await this.does('My padlock', 'Put it through a hole of the hasp', 'Swing it to the right')
    await this.onMoment('4-line-up')
    await this.does('Swing it to the right', 'Push the shackle home', 'Keep the key', 'Tag')
    await this.writes('Name', 'Zoë 李 <b>')
    await this.writes('Job', 'Clear the jam')
    await this.onMoment('4-tag')
    await this.does('Finish writing', 'Put it through a hole of the hasp', 'Tug the handle')
    await this.onMoment('4-locked')
  }

  writes = (name, words) => this.page.getByRole('textbox', { name, exact: true }).fill(words)

  async opensBleed() {
    await this.goesTo('BV-1')
    await this.presses('Swing it in line with the pipe, in one go')
  }

  async verifies() {
    await this.clearsPeople()
    await this.goesTo('START')
    await this.does('Selector to Run', 'Press Start')
    await expect(this.notices).toContainText('No thump, hiss or movement')
    await this.presses('Selector to Off')
    await this.goesTo('PG-1')
  }

  async clearsJam() {
    await this.goesTo('GUARD')
    await this.does('Lift the guard off', 'Pry bar', 'Put it to the work at the jaws', 'Lever the jam free')
    await expect(this.card).toContainText('Free of the jam')
  }

  async restores() {
    await this.does('Take the pry bar out', 'Refit the guard')
    await this.goesTo('BV-1')
    await this.presses('Turn it square across the pipe')
    await this.clearsPeople()
    await this.goesTo('V-1')
    await this.does('Take off: My padlock', 'Take off: Tag', 'Take off: Hasp')
    await this.goesTo('OPERATOR')
    await this.presses('“Locks are off. It’s about to restart.”')
    await this.goesTo('V-1')
    await this.presses('Bring it in line with the pipe, little by little')
    await this.goesTo('PG-1')
    await expect(this.card).toContainText('Needle near 6 bar')
    await this.goesTo('START')
    await this.does('Selector to Run', 'Press Start')
  }

  /** The whole job, from a run that has just begun. */
  async passes() {
    await this.doesSteps(1, 7)
    await expect(this.outcome.getByRole('heading', { level: 2 })).toHaveText('Passed')
  }
}

/** The usual `test`, whose `player` uses the Parts panel. */
export const test = base.extend({ player: ({ player }, use) => use(new PanelPlayer(player.page)) })

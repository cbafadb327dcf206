import { Player } from '../support/player.ts'
import { buildBaseline } from './baseline-page.ts'
import { VIEWPORT, withPage } from './meter.ts'
import { percentile, row } from './rows.ts'
import { installFilming } from './scene-film.ts'

const ROUNDS = Number(process.env.LOCKSTEP_BENCH_ROUNDS ?? 5)
/** How long each side drags before the next has its turn. Tau replies once in each, and the mode switches once. */
const STRETCH_MS = 2000
const QUESTIONS = ['What is a hasp for?', 'Why do I bleed the air?', 'How do I verify?', 'Who can take my lock off?']

/** Runs in each page. `window.drag` moves the pointer once a frame, and gives the mean time from frame to frame. */
function installDrag() {
  let gl = null
  const { drawElements } = WebGL2RenderingContext.prototype
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    gl = this
    drawElements.apply(this, args)
  }
  const { port1, port2 } = new MessageChannel()
  const afterFrame = () =>
    new Promise((done) => {
      port1.onmessage = done
      requestAnimationFrame(() => port2.postMessage(null))
    })

  /** It goes round `path` for `ms`, and at least once. */
  window.drag = async (path, ms = 0, meanwhile = () => {}) => {
    const canvas = document.querySelector('canvas')
    const send = (type, { x, y }) =>
      canvas.dispatchEvent(
        new PointerEvent(type, { clientX: x, clientY: y, bubbles: true, isPrimary: true, pointerId: 1 }),
      )
    send('pointerdown', path.at(-1))
    const began = performance.now()
    const beside = meanwhile()
    let [moves, frames, drawnBy] = [0, 0, null]
    while (moves < path.length || performance.now() - began < ms) {
      gl = null
      send('pointermove', path[moves++ % path.length])
      await afterFrame()
      if (gl) [frames, drawnBy] = [frames + 1, gl]
    }
    if (frames < moves * 0.9) throw new Error(`Only ${frames} of ${moves} moves were drawn`)
    await beside
    drawnBy.readPixels(0, 0, 1, 1, drawnBy.RGBA, drawnBy.UNSIGNED_BYTE, new Uint8Array(4))
    const frameMs = (performance.now() - began) / frames
    send('pointermove', path.at(-1))
    send('pointercancel', path.at(-1))
    return frameMs
  }

  /** Switches between Text and Media, and then asks a question or presses Hint, by the panel's own controls. */
  window.talk = async (question) => {
    const find = (selector) => document.querySelector(`.tau ${selector}`)
    const until = async (isSo) => {
      for (const began = performance.now(); !isSo(); await new Promise(requestAnimationFrame))
        if (performance.now() - began > 30_000) throw new Error(`Tau’s panel never came to ${isSo}`)
    }
    const shown = async () => {
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame)
    }
    const replies = () => document.querySelectorAll('.tau-from-coach').length
    const before = replies()
    find('.tau-tool').click()
    await shown()
    const modes = [...document.querySelectorAll('.tau label')].filter(({ textContent }) =>
      /^(Text|Media)$/.test(textContent),
    )
    const { control } = modes.find((label) => !label.control.checked)
    control.click()
    await shown()
    await until(() => control.checked)
    find('.tau-settings footer button').click()
    await shown()
    if (question) {
      const input = find('.tau-composer input')
      Reflect.set(HTMLInputElement.prototype, 'value', question, input)
      input.dispatchEvent(new Event('input', { bubbles: true }))
      await shown()
      input.form.requestSubmit()
    } else find('.tau-composer .primary').click()
    await until(() => replies() > before)
  }
}

/** There and back, ending where it began. */
const toAndFro = (points) => [...points.slice(1), ...points.toReversed().slice(1)]
const LOOKING = toAndFro([0, 1, 2, 3, 4].map((i) => ({ x: 700 - i * 12, y: 560 })))

/** A tab that is behind another is given one frame a second. */
async function comesForward(page) {
  await page.bringToFront()
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
}

async function drags(page, path) {
  await comesForward(page)
  return page.evaluate((given) => window.drag(...given), [path, STRETCH_MS])
}
/** A whole stretch is filmed, so that the baseline has the same mix of large and small patches. */
const films = (page, name, path) =>
  page.evaluate(([name, ...given]) => window.film(name, () => window.drag(...given)), [name, path, STRETCH_MS])

/** Each side's median over the rounds. The order turns about, and the first round is only to warm up. */
async function inTurns(sides) {
  const times = Object.fromEntries(Object.keys(sides).map((name) => [name, []]))
  for (let round = 0; round <= ROUNDS; round++) {
    for (const name of round % 2 ? Object.keys(sides).toReversed() : Object.keys(sides)) {
      const ms = await sides[name](round)
      if (round > 0) times[name].push(ms)
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, percentile(all, 0.5)]))
}

async function inPractice(context, site) {
  const player = new Player(await context.newPage())
  await player.arrives(site.url, { kind: 'Practice' })
  await player.still(/settled/)
  return player
}

async function openBare(context, site) {
  const files = await buildBaseline('bare')
  const page = await context.newPage()
  await page.route('**', (route) => route.fulfill(files.get(new URL(route.request().url()).pathname)))
  await page.goto(`${site.url}/bare.html`)
  return page
}

async function measure(browser, site) {
  const [ours, theirs] = await Promise.all(
    [0, 1].map(async () => {
      const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block' })
      context.setDefaultTimeout(120_000)
      await context.addInitScript(installDrag)
      return context
    }),
  )
  await ours.addInitScript(installFilming)
  const bare = await openBare(ours, site)
  const [quiet, talker] = [await inPractice(ours, site), await inPractice(theirs, site)]

  /** The app refines its picture after a drag, which must not fall in another side's turn. */
  const settling = async (player, dragging) => {
    const ms = await dragging
    await player.still(/settled/)
    return ms
  }
  const inBare = (film, path, isPbr) => async () => {
    await bare.waitForFunction((given) => window.shows(...given), [film, isPbr], { polling: 100 })
    return drags(bare, path)
  }
  async function folds(isFolded) {
    await comesForward(quiet.page)
    const fold = quiet.button(isFolded ? 'Fold Tau away' : 'Show Tau')
    if (await fold.isVisible()) await settling(quiet, fold.click())
  }
  const withTau = (isFolded) => async () => {
    await folds(isFolded)
    return settling(quiet, drags(quiet.page, LOOKING))
  }
  const talking = (round) => {
    const question = round % 2 ? null : QUESTIONS[(round / 2) % QUESTIONS.length]
    const talks = ([path, ms, question]) => window.drag(path, ms, () => window.talk(question))
    return settling(talker, talker.page.evaluate(talks, [LOOKING, STRETCH_MS, question]))
  }

  await settling(quiet, films(quiet.page, 'looking', LOOKING))
  const looking = await inTurns({
    pbr: inBare('looking', LOOKING, true),
    bare: inBare('looking', LOOKING, false),
    app: withTau(false),
    folded: withTau(true),
    talking,
  })

  await folds(false)
  await quiet.goesTo('V-1')
  await quiet.still(/settled/)
  const lever = toAndFro(await quiet.leverPath('V-1', 0, 60))
  await settling(quiet, films(quiet.page, 'lever', lever))
  const turning = await inTurns({
    bare: inBare('lever', lever, false),
    app: () => settling(quiet, drags(quiet.page, lever)),
  })
  return { looking, turning }
}

const timesRow = (name, value, baseline, most) => row(name, value, baseline, Number((baseline * most).toPrecision(4)))

export async function drag() {
  const { looking, turning } = await withPage(({ page }, site) => measure(page.context().browser(), site))
  return [
    timesRow('Frame in a drag that looks round, ms (baseline: bare three.js)', looking.app, looking.bare, 1.15),
    timesRow('Frame in a drag that turns a lever, ms (baseline: bare three.js)', turning.app, turning.bare, 1.15),
    timesRow(
      'Looking round while Tau replies and the mode switches, ms (baseline: Tau folded)',
      looking.talking,
      looking.folded,
      1.05,
    ),
    timesRow('Looking round on the low tier, ms (baseline: plain PBR materials)', looking.app, looking.pbr, 0.5),
  ]
}

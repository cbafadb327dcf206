import { assigns, starts } from '../support/assigned.ts'
import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'

const NAME = 'Zoë Łęcka 李明'
const JOB = '0.4 Ω at 20° ✓'

// The fixture fails this test on any request to another origin, such as one for a fallback font.
test('any name and any sign is lettered on the padlock and the tag, from the fonts that the device has', {
  tag: '@drawn',
}, async ({ player, site, page, context }) => {
  const school = await School.open(site)
  const group = await school.startsClass([NAME])
  const run = await starts(group.trainees[0], await assigns(school.admin, group, { kind: 'practice' }))
  run.trainee.startsStep(4).places('LOCK', 'HASP').keepsKey().writesTag('').places('TAG', 'HASP')
  await run.sendAll()
  await group.trainees[0].lends(context)
  await page.addInitScript(() => {
    window.lettered = new Map()
    const { fillText } = CanvasRenderingContext2D.prototype
    CanvasRenderingContext2D.prototype.fillText = function (words, ...where) {
      lettered.set(words, this.font)
      fillText.call(this, words, ...where)
    }
  })
  const fontOf = (words) => page.evaluate((key) => lettered.get(key), words)
  const picture = async () => {
    await player.still(/settled/)
    return player.canvas.evaluate((element) => element.toDataURL())
  }

  await page.goto(`${site.url}/?quality=low#/run/${run.runId}`)
  await player.goesToByList('Ball valve V-1')
  const blank = await picture()
  // The tag is still blank, so this is the padlock.
  expect(await fontOf(NAME)).toContain('Barlow')

  await player.presses('Write on the tag')
  await page.getByRole('textbox', { name: 'Name' }).fill(`${NAME}.`)
  await page.getByRole('textbox', { name: 'Job' }).fill(JOB)
  await player.presses('Finish writing')
  expect((await picture()) === blank).toBe(false)
  expect(await fontOf(`${NAME}.`)).toContain('Barlow')
  await page.screenshot({ path: test.info().outputPath('lettering.png') })

  const boxes = await page.evaluate(
    ({ font, letters }) => {
      const shapeOf = (letter, face) => {
        const pen = Object.assign(new OffscreenCanvas(64, 64).getContext('2d'), { font: face })
        pen.fillText(letter, 8, 48)
        return pen.getImageData(0, 0, 64, 64).data.join()
      }
      const missingIn = (face) => [...letters].filter((one) => shapeOf(one, face) === shapeOf('\u{10FFFD}', face))
      return { inScene: missingIn(font), onDevice: missingIn('30px sans-serif') }
    },
    { font: await fontOf(JOB), letters: 'ëŁęΩ°✓李明' },
  )
  // A bare Linux has no Chinese font, and then no page on it can show those two.
  expect(boxes.inScene).toEqual(boxes.onDevice.filter((letter) => '李明'.includes(letter)))
  school.close()
})

import { readdirSync, readFileSync } from 'node:fs'
import { layoutOf, partName, planDemonstration, thresholdIn } from '@lockstep/step-engine'
import { expect, test } from 'vitest'
import { loadCoachContent } from '../apps/server/src/content/coach-content.ts'
import { leadUpTo, SETTLING_MS } from '../apps/sim/src/filming/lead-up.ts'
import { variantFor } from '../apps/sim/src/run/variants.ts'
import { videosWanted } from '../scripts/videos/registry.ts'
import { SHIPPED } from './support/fitter.ts'
import { clamp, Trainee } from './support/trainee.ts'

const asset = (path) => readFileSync(new URL(`../assets${path}`, import.meta.url))
const { media, standards } = loadCoachContent()
const machines = Object.values(SHIPPED)
const machineOf = ({ moduleId }) => machines.find((machine) => machine.moduleId === moduleId)
const videos = media.filter(({ contentType }) => contentType === 'VIDEO')
const beside = ({ approvedUrl }, extension) => asset(approvedUrl.replace(/mp4$/, extension))
const filesOf = ({ contentType, approvedUrl }) =>
  contentType === 'VIDEO' ? ['mp4', 'vtt', 'jpg'].map((end) => approvedUrl.replace(/mp4$/, end)) : [approvedUrl]
const bytesOf = (entries) => Buffer.concat([...new Set(entries.flatMap(filesOf))].map(asset)).length

/** From the movie header: after its name come version and flags, two dates, ticks a second, and the length in ticks. */
function secondsOf(mp4) {
  const at = mp4.indexOf('mvhd')
  return mp4.readUInt32BE(at + 20) / mp4.readUInt32BE(at + 16)
}

function cuesOf(vtt) {
  const seconds = (time) => Date.parse(`1970-01-01T${time}Z`) / 1000
  return [...vtt.matchAll(/^(\S+) --> (\S+)\n(.+)$/gm)].map(([, from, to, text]) => ({
    from: seconds(from),
    to: seconds(to),
    text,
  }))
}

/** The captions of Show me, after the same lead-up as the film had. */
function captionsFor(scenario, stepId) {
  const { moves: words } = JSON.parse(asset('/messages/en/demonstration.json')).demonstration
  const { job, before } = leadUpTo(scenario, stepId)
  const layout = layoutOf(scenario, job)
  const trainee = new Trainee('learn', { scenario, job })
  const movesOf = (id) => planDemonstration(trainee.file, id, { name: 'Tau', date: 'Today', job: 'Repair' }).moves
  for (const id of before)
    for (const { intent } of movesOf(id).flatMap(({ beats }) => beats)) trainee.store.dispatch(intent)
  trainee.waits(SETTLING_MS / 1000)
  const captions = movesOf(stepId).map(({ purpose, part }) =>
    variantFor(words, purpose, layout, part).replace('{{part}}', part).replace('{{name}}', partName(layout, part)),
  )
  // Moves in a row with the same words make one cue.
  return captions.filter((caption, i) => caption !== captions[i - 1])
}

test.each(machines)('every step of $id has a diagram, and no entry names a step that it lacks', (machine) => {
  const own = media.filter(({ moduleId, stepId }) => moduleId === machine.moduleId && stepId)
  const stepsOf = (entries) => new Set(entries.map(({ stepId }) => stepId))
  const steps = new Set(machine.steps.map(({ id }) => id))
  expect(stepsOf(own.filter(({ contentType }) => contentType === 'DIAGRAM'))).toEqual(steps)
  expect(stepsOf(own)).toEqual(steps)
})

test('every entry has its files and an id of its own, and every file has an entry', () => {
  const found = readdirSync(new URL('../assets/media', import.meta.url), { recursive: true })
    .filter((name) => /\w\.\w+$/.test(name))
    .map((name) => `/media/${name.replaceAll('\\', '/')}`)
  expect(new Set(media.flatMap(filesOf))).toEqual(new Set(found))
  expect(new Set(media.map(({ contentId }) => contentId)).size).toBe(media.length)
})

test('no entry gives away a threshold of its machine, or cites what the coach may not', () => {
  for (const entry of media) {
    const file = entry.contentType === 'VIDEO' ? beside(entry, 'vtt') : asset(entry.approvedUrl)
    const text = [entry.title, entry.description, file.toString().replace(/<[^>]*>/g, ' ')].join(' ')
    const cited = text.match(/29 CFR [\d.]*\d(\(\w+\))*|NFPA 70E( \(\d+\) [\d.]*\d)?/g) ?? []
    expect(thresholdIn(machineOf(entry))(text), entry.contentId).toBeUndefined()
    expect(standards, entry.contentId).toEqual(expect.arrayContaining([...entry.standards, ...cited]))
  }
})

test('every step of module 1 has a video, and with captions and posters they come to under 4 MB', () => {
  const own = videos.filter(({ moduleId }) => moduleId === 'module-1')
  expect(own.map(({ stepId }) => stepId)).toEqual(clamp.steps.map(({ id }) => id))
  expect(bytesOf(own)).toBeLessThan(4_000_000)
})

test('all media together come to under 8 MB', () => {
  expect(bytesOf(media)).toBeLessThan(8_000_000)
})

test('the script films every video, a module’s or a step’s, and says what there is when asked for another', () => {
  const urls = (...args) => videosWanted(media, args).map(({ approvedUrl }) => approvedUrl)
  expect(urls()).toEqual(videos.map(({ approvedUrl }) => approvedUrl))
  expect(urls('module-1')).toHaveLength(clamp.steps.length)
  expect(urls('module-1', 'LOTO_STEP_02')).toEqual(['/media/module-1/step-2.mp4'])
  expect(() => urls('module-0')).toThrow(/no video for module-0.*module-1/)
  expect(() => urls('module-1', 'PUMP_STEP_03')).toThrow(/no video for PUMP_STEP_03.*LOTO_STEP_01/)
})

test.each(videos)('$approvedUrl is H.264 that streams, as long as the registry says, with a poster', (video) => {
  const mp4 = beside(video, 'mp4')
  expect(mp4.subarray(0, mp4.indexOf('mdat')).includes('avcC')).toBe(true)
  expect(Math.abs(secondsOf(mp4) - video.durationSeconds)).toBeLessThan(0.06)
  expect(beside(video, 'jpg').toString('hex', 0, 2)).toBe('ffd8')
})

// If this fails, the demonstration has changed since it was filmed: npm run videos
test.each(videos)('$approvedUrl is captioned to its end with the moves that Show me makes', (video) => {
  const vtt = beside(video, 'vtt').toString()
  const cues = cuesOf(vtt)

  expect(vtt).toMatch(/^WEBVTT\n\n/)
  expect(cues.slice(1, -1).map(({ text }) => text)).toEqual(captionsFor(machineOf(video), video.stepId))
  expect(cues.at(-1).to).toBeCloseTo(secondsOf(beside(video, 'mp4')), 1)
})

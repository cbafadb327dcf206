import { readFileSync } from 'node:fs'
import { planDemonstration } from '@lockstep/step-engine'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { clamp, Trainee } from './support/trainee.ts'

const asset = (path) => readFileSync(new URL(`../assets${path}`, import.meta.url))
const videos = parse(asset('/coach/en/media.yaml').toString()).media.filter((entry) => entry.contentType === 'VIDEO')
const beside = ({ approvedUrl }, extension) => asset(approvedUrl.replace(/mp4$/, extension))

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

test('every step has a video, and with captions and posters they come to under 4 MB', () => {
  expect(videos.map(({ stepId }) => stepId)).toEqual(clamp.steps.map(({ id }) => id))
  const files = videos.flatMap((video) => ['mp4', 'vtt', 'jpg'].map((extension) => beside(video, extension)))
  expect(Buffer.concat(files).length).toBeLessThan(4_000_000)
})

test.each(videos)('$approvedUrl is H.264 that streams, as long as the registry says, with a poster', (video) => {
  const mp4 = beside(video, 'mp4')
  expect(mp4.subarray(0, mp4.indexOf('mdat')).includes('avcC')).toBe(true)
  expect(Math.abs(secondsOf(mp4) - video.durationSeconds)).toBeLessThan(0.06)
  expect(beside(video, 'jpg').toString('hex', 0, 2)).toBe('ffd8')
})

// If this fails, the demonstration has changed since it was filmed: npm run videos
test.each(videos)('$approvedUrl is captioned to its end with the moves that Show me makes', (video) => {
  const { moves: words } = JSON.parse(asset('/messages/en/demonstration.json')).demonstration
  const number = clamp.steps.findIndex(({ id }) => id === video.stepId) + 1
  const writing = { name: 'Tau', date: 'Today', job: 'Jam' }
  const { moves } = planDemonstration(new Trainee().startsStep(number).file, video.stepId, writing)
  const vtt = beside(video, 'vtt').toString()
  const cues = cuesOf(vtt)

  expect(vtt).toMatch(/^WEBVTT\n\n/)
  expect(cues.slice(1, -1).map(({ text }) => text)).toEqual(
    moves.map(({ purpose, part }) => words[purpose].replace('{{part}}', part)),
  )
  expect(cues.at(-1).to).toBeCloseTo(secondsOf(beside(video, 'mp4')), 1)
})

import { ALL_MODELS } from '../../apps/server/src/models/catalogue.ts'
import { typed } from '../support/guest.ts'
import { expect } from '../support/player.ts'
import { resampled } from '../support/speakers.ts'
import { LIVE, speechOf, Talker } from '../support/talker.ts'

export const MODELS = ALL_MODELS.map(({ model }) => model)

/** The encoder loads, Tau says a sentence, and the recogniser hears that same sentence back. */
export async function expectModelsToWork(server) {
  await expect.poll(() => server.said, { timeout: 120_000 }).toContain('Tau is now using the encoder')
  const talker = await new Talker(server).connect()
  try {
    expect(await talker.voice('open')).toMatchObject({ hears: true, speaks: true })
    const { sound } = await talker.say(await talker.reply(typed('what is a hasp'), LIVE))
    expect((await talker.hear(await resampled(speechOf(sound)))).text).toMatch(/several padlock holes/i)
  } finally {
    talker.leave()
  }
}

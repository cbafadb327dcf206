import { expect, test } from 'vitest'
import { guard } from './guard.ts'

const rules = {
  class: 'FACTUAL_SIMPLE',
  qtb: false,
  standards: ['29 CFR 1910.147(d)(6)'],
  urls: ['/media/hasp.svg'],
  placard: 'Compressed air, 6 bar (87 psi). Cool below 40 °C.',
}

test.each([
  'Keep it within 2 cm.',
  'Keep it within 9cm.',
  'Get it to twenty millimetres.',
  'Half an inch will do.',
  'An inch is too far.',
  'No more than 3° off.',
  'A couple of degrees is fine.',
  'Wait until it is under 0.1 bar.',
  'Wait for 0.6 bar.',
  'A tenth of a bar is empty enough.',
  'Stay inside a thumb’s width.',
  'About the width of a finger.',
  'Anything under 5 passes.',
  'It is ±3.',
])('rejects the allowance in "%s"', (reply) => {
  expect(guard(reply, rules)).toEqual({ ok: false, reason: 'tolerance' })
})

test.each([
  'The drive takes 480 V.',
  'You are on step 3.',
  'The supply is 6 bar.',
  'Let it cool below 40 °C.',
  'The needle must rest at **zero**.',
])('passes the plain fact "%s"', (reply) => {
  expect(guard(reply, rules)).toEqual({ ok: true, text: reply, citations: [] })
})

test('keeps approved citations and rejects the rest', () => {
  expect(guard('Verify, as required by 29 CFR 1910.147(d)(6).', rules).citations).toEqual(['29 CFR 1910.147(d)(6)'])
  for (const source of ['29 CFR 1910.333(b)(2)(iii)', 'NFPA 70E', 'ISO 14118 clause 8', 'ANSI Z244.1', '1910.999']) {
    expect(guard(`See ${source} for that.`, rules)).toEqual({ ok: false, reason: 'standard' })
  }
})

test('strips addresses that are not in the registry', () => {
  expect(guard('See [this](https://example.org/x) or [that](/media/hasp.svg) www.example.org today.', rules).text).toBe(
    'See this or [that](/media/hasp.svg) today.',
  )
})

test.each([
  ['<img src=x onerror=alert(1)>', {}, 'markup'],
  ['![a](/media/hasp.svg)', {}, 'markup'],
  ['', {}, 'length'],
  ['One. Two. Three. Four.', {}, 'length'],
  ['Do this. Then that.', { class: 'HINT_REQUEST', qtb: true }, 'shape'],
  ['Why? And why not?', { class: 'HINT_REQUEST', qtb: true }, 'shape'],
])('rejects "%s"', (reply, more, reason) => {
  expect(guard(reply, { ...rules, ...more })).toEqual({ ok: false, reason })
})

import { isUtf8 } from 'node:buffer'
import { CODE_PAGES, type CodePage } from '@lockstep/protocol/roster'
import iconv from 'iconv-lite'

const UNICODE = ['utf-16-le', 'utf-16-be', 'utf-32-le', 'utf-32-be']
const SAMPLE_BYTES = 32_768
/** A few names are thin evidence, so the commonest code page needs only this share of the best score. */
const WESTERN_ENOUGH = 0.75

/** What a wrong code page makes of names: two scripts in a word, a symbol among letters, a capital after a small letter. */
const GARBLE =
  /[\ufffd\x80-\x9f]|[a-z][^\P{L}\p{sc=Latin}]|[^\P{L}\p{sc=Latin}][a-z]|[a-z](?![A-Z])\p{Lu}|\p{L}(?![ -~’´])[\p{S}\p{No}†‡‰‹›„‚¶§¿¡…•]|(?![ -~’´])[\p{S}\p{No}†‡‰¶§]\p{L}/gu

/** What Windows-1252 makes of Czech, Croatian, Romanian and Turkish, and no Western name has. */
const MISREAD = /ø[áíi]|iæ(?!\p{L})|[ªº]\p{Ll}|(?<!\p{L})Ý(?![rm])|ý[^\s,;]*[ýþ]|[aeo]ðan/gu

function unicodeMarkOf(bytes: Buffer): string | null {
  const mark = bytes.toString('hex', 0, 4)
  if (mark === 'fffe0000' || mark === '0000feff') return 'utf-32'
  return /^(fffe|feff)/.test(mark) ? 'utf-16' : null
}

/** `encoding` is the code page that had to be guessed, or was chosen. Unicode needs none. */
export async function decode(
  data: Uint8Array,
  chosen?: CodePage,
): Promise<{ text: string; encoding: CodePage | null }> {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length)
  const sure = unicodeMarkOf(bytes) ?? (isUtf8(bytes) && !bytes.subarray(0, 200).includes(0) ? 'utf-8' : null)
  if (sure) return { text: iconv.decode(bytes, sure), encoding: null }
  if (chosen) return { text: iconv.decode(bytes, chosen), encoding: chosen }

  const { chardet } = await import('jschardet')
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const guesses = chardet.detectAll(sample, {
    includeEncodings: [...CODE_PAGES, ...UNICODE],
    compatNames: false,
    ignoreThreshold: true,
  })
  const first = guesses[0]?.encoding ?? ''
  if (UNICODE.includes(first)) return { text: iconv.decode(bytes, first), encoding: null }
  if (isUtf8(bytes)) return { text: iconv.decode(bytes, 'utf-8'), encoding: null }

  const ranked = CODE_PAGES.map((page) => {
    const { confidence = 0 } = guesses.find(({ encoding }) => encoding === page.replace('euc-jp', 'euc_jis_2004')) ?? {}
    const text = iconv.decode(sample, page)
    return {
      page,
      garble: [GARBLE, MISREAD].flatMap((sign) => text.match(sign) ?? []).length,
      score: page === 'cp1252' ? confidence / WESTERN_ENOUGH : confidence,
    }
  })
  // Each oddity counts heavily against a code page, but one stray symbol must not rule out the right one.
  const worth = ({ garble, score }: (typeof ranked)[number]): number => (score + 0.001) / (1 + garble) ** 2
  const { page } = ranked.reduce((best, next) => (worth(next) > worth(best) ? next : best))
  return { text: iconv.decode(bytes, page), encoding: page }
}

import { type DestinationStream, type Logger, pino } from 'pino'
import type { Operations } from './settings.ts'

export type Log = Logger

/** Errors that quote what they were given, which can be a trainee's words. */
const QUOTING: [RegExp, string][] = [
  [/(Unexpected token .*|".*") is not valid JSON/s, 'it is not valid JSON'],
  [/(invalid input (?:syntax|value) for [\w ]+): ".*"/s, '$1'],
  [/value ".*" is out of range/s, 'a value is out of range'],
]
/** A shorter one would blank out ordinary words, and so give itself away. */
const SHORTEST_SECRET = 10

function scrub(message: string, secrets: readonly string[]): string {
  const unquoted = QUOTING.reduce((text, [quoting, plain]) => text.replace(quoting, plain), message)
  return secrets.reduce(
    (text, one) => (one.length < SHORTEST_SECRET ? text : text.replaceAll(one, '[secret]')),
    unquoted,
  )
}

const plainLines: DestinationStream = {
  write(line) {
    const { level, time: _, msg, ...fields } = JSON.parse(line)
    const shown = level === 'debug' ? Object.values(fields) : []
    process.stderr.write(`${[msg, ...shown].join(' ')}\n`)
  },
}

export const isJson = ({ logFormat }: Pick<Operations, 'logFormat'>): boolean =>
  logFormat === 'json' || (logFormat === 'auto' && !process.stderr.isTTY)

/** On standard error. Fields are never scrubbed, so give it only those that come from a fixed list, and numbers. */
export function createLog(settings: Pick<Operations, 'logFormat' | 'logLevel'>, secrets: readonly string[]): Log {
  // A log that cannot be written, on a full disk say, must not stop the class.
  process.stderr.on('error', () => {})
  return pino(
    {
      level: settings.logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { msg: (message: string) => scrub(message, secrets) },
    },
    isJson(settings) ? process.stderr : plainLines,
  )
}

export const NO_LOG: Log = pino({ enabled: false }, { write() {} })

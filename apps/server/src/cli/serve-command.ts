import { isIP } from 'node:net'
import { resolve } from 'node:path'
import { domainToASCII } from 'node:url'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { VERSION } from '../home.ts'
import { defaultModelsDir } from '../models/encoder-files.ts'
import type { Log } from '../operations/log.ts'
import type { Operations } from '../operations/settings.ts'
import type { RunningServer } from '../serve/server.ts'
import { FIRST_TENANT } from '../storage/ids.ts'
import { isHostName } from '../tls/names.ts'
import { DATA_DIR } from './data-folder.ts'
import { lastAddress, noteAddress } from './last-address.ts'
import { openBrowser } from './open-browser.ts'
import { closeOnSignal, portNumber } from './serving.ts'

const LOOK_AT_ADDRESS_EVERY_MS = 60_000

interface ServeFlags {
  port: number
  host?: string
  data: string
  download: boolean
  demo: boolean
  open?: true
  backups?: string
  lan?: true
  https?: true
  cert?: string[]
  key?: string
  name?: string[]
  url?: string
  proxy?: string[]
}

const another = (value: string, earlier: string[] = []): string[] => [...earlier, value]

function hostNames(value: string, earlier: string[] = []): string[] {
  const names = value.split(',').map((one) => one.trim().replace(/\.$/, ''))
  const hosts = names.map((name) => (isIP(name) || /[/:]/.test(name) ? name : domainToASCII(name)))
  if (!hosts.every((host) => (isIP(host) && !host.includes('%')) || isHostName(host)))
    throw new InvalidArgumentError('Give a bare name or address, such as lockstep.example.com or 192.168.1.20.')
  return [...earlier, ...hosts]
}

function publicUrl(value: string): string {
  const url = URL.parse(value)
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('Give an address such as https://lockstep.example.com.')
  if (url.pathname !== '/') throw new InvalidArgumentError('Lockstep needs a name or port of its own, with no path.')
  return url.origin
}

function proxyAddresses(value: string): string[] {
  const ranges = value.split(',').map((one) => one.trim())
  const isRange = (range: string): boolean => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? []
    return isIP(address) !== 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128)
  }
  if (!ranges.every(isRange)) throw new InvalidArgumentError('Give addresses or ranges, such as 10.0.0.5,10.1.0.0/24.')
  return ranges
}

function say(lines: string[]): void {
  if (lines.length > 0) console.error(lines.join('\n'))
}

/** Checks the environment before anything is opened. */
async function readEnvironment({ backups }: ServeFlags): Promise<{ operations: Operations; log: Log }> {
  const [settings, { createLog }] = await Promise.all([
    import('../operations/settings.ts'),
    import('../operations/log.ts'),
  ])
  const operations = settings.operationsFrom({ ...process.env, ...(backups && { LOCKSTEP_BACKUP_DIR: backups }) })
  const log = createLog(operations, settings.secretsIn(process.env))
  for (const hint of settings.hintsAbout(process.env)) log.warn(hint)
  process.on('uncaughtException', (error) => {
    log.fatal(error?.stack ?? String(error))
    process.exit(1)
  })
  return { operations, log }
}

/** For a person, or a program that looks for the link. It is no part of the log. */
async function greetingOf(server: RunningServer): Promise<string[]> {
  const setupLink = await server.setupLink()
  const lines = (await import('./welcome.ts')).welcomeLines(server)
  if (setupLink) lines.push(`To run classes, make the first admin with this one-time link: ${setupLink}`)
  const [forOthers] = server.roomUrls
  if (setupLink && forOthers?.startsWith('https:'))
    lines.push(`From another computer, that link is ${setupLink.replace(server.localUrl, forOthers)}`)
  return lines
}

async function serve(flags: ServeFlags, command: Command): Promise<void> {
  const { port, download, demo, lan, cert = [], key, name: names = [] } = flags
  const isSecure = lan || flags.https || cert.length > 0
  if (key && cert.length === 0) command.error('error: --key needs --cert, the certificate that it belongs to')
  if (names.length > 0 && !isSecure) command.error('error: --name is for HTTPS; add --lan, or behind a proxy use --url')
  const dataDir = resolve(flags.data)
  const files = [...cert, ...(key ? [key] : [])]
  const { operations, log } = await readEnvironment(flags)
  const { startServer } = await import('../serve/server.ts')
  const server = await startServer({
    ...{ port, dataDir, download, demo, publicUrl: flags.url, proxies: flags.proxy, operations, log },
    host: flags.host ?? (lan ? '0.0.0.0' : '127.0.0.1'),
    https: isSecure ? { files, names, passphrase: process.env.LOCKSTEP_CERT_PASSPHRASE } : undefined,
    databaseUrl: process.env.DATABASE_URL || undefined,
    modelsDir: defaultModelsDir(),
    report: (message) => log.warn(message),
  })
  // Whoever asks for JSON collects all that is printed, so it must hold no link that lets anyone in.
  const isCollected = operations.logFormat === 'json'
  async function stop(): Promise<void> {
    if (isCollected) log.info('Lockstep is stopping.')
    await server.close()
  }
  closeOnSignal(stop, { extraMs: operations.drainMs, complain: (message) => log.error(message) })

  const greeting = isCollected ? [] : await greetingOf(server)
  const onThisComputer = [...(isSecure ? [server.localUrl.replace('http', 'https')] : []), server.localUrl]
  function changeOfAddress(): string | null {
    // The network is only down, or not up yet, and may well bring the same address back.
    if (server.awaitsNetwork && lastAddress(dataDir)) return null
    return noteAddress(dataDir, [...server.roomUrls, ...onThisComputer])
  }
  const warn = (warning: string | null): void => void (warning && log.warn(warning))
  const moved = changeOfAddress()
  console.log(`Lockstep is at ${server.url}`)
  if (isCollected) {
    log.info(`Lockstep ${VERSION} is at ${server.url}`)
    warn(moved)
    if (!(await server.site.tenants.list()).some(({ id }) => id === FIRST_TENANT))
      log.warn('There is no admin yet. For a link that makes one, run: lockstep admin new-tenant')
  } else say([...greeting, ...(moved ? ['', moved] : [])])
  setInterval(() => warn(changeOfAddress()), LOOK_AT_ADDRESS_EVERY_MS).unref()
  if (flags.open) openBrowser(server.localUrl)
  say((await server.demo?.start(server.localUrl)) ?? [])
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the app')
    .option('--port <number>', 'the port; 0 takes a free one', portNumber, 4147)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1, or with --lan every address)')
    .option('--data <folder>', 'where runs, transcripts and the site’s own scenarios are kept', DATA_DIR)
    .option('--backups <folder>', 'back the site up there every day (see docs/operations.md)')
    .option('--no-download', 'fetch no model')
    .option('--demo', 'add a sample class, played by bots, in a tenant of its own', false)
    .option('--open', 'open the app in this computer’s browser')
    .optionsGroup('For other devices (see docs/network.md):')
    .option('--lan', 'serve HTTPS to the local network, and print the address with a QR code')
    .option('--https', 'serve HTTPS, on --host alone')
    .option('--cert <file>', 'the site’s certificate (PEM, DER, P7B or PFX); repeat it for the chain', another)
    .option('--key <file>', 'its private key, if that is a file of its own')
    .option('--name <name>', 'a name that devices will open; the first goes on cards', hostNames)
    .option('--url <address>', 'the address that devices open, when a proxy stands in front', publicUrl)
    .addOption(
      new Option('--proxy [addresses]', 'believe these proxies about who is calling')
        .preset('127.0.0.1,::1')
        .argParser(proxyAddresses),
    )
    .action(serve)
}

const ALL = ['frame', 'load', 'coach', 'server', 'replay', 'soak', 'voice']
const SERVER_PARTS = ['server-2000', 'server-slow-disk', 'server-5000', 'server-growth']
/** Each is loaded only if it is run, so that none carries another's weight. `drag` and `vr` are parts of `frame`. */
const BENCHMARKS = Object.fromEntries([
  ...[...ALL, 'drag', 'vr'].map((name) => [name, async () => (await import(`./${name}.ts`))[name]()]),
  ...SERVER_PARTS.map((name) => [name, async () => (await import('./server.ts')).serverPart(name)]),
])
const args = process.argv.slice(2)
const names = args.filter((arg) => arg !== '--json')
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown) {
  console.error(
    `There is no benchmark ${unknown}. Use: npm run bench -- [${Object.keys(BENCHMARKS).join('|')}] [--json]`,
  )
  process.exit(2)
}

const rows = []
for (const name of names.length > 0 ? names : ALL) {
  console.error(`Measuring ${name}…`)
  rows.push(...(await BENCHMARKS[name]()))
}
if (args.includes('--json')) console.log(JSON.stringify(rows, null, 2))
else console.table(rows)

// A process that serves one site after another, so that the server's code is loaded and compiled only once.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { BUNDLE_DIR } from '../../bin/bundle.js'
import { ROOT } from '../../scripts/run.ts'

const loading = import(pathToFileURL(join(ROOT, BUNDLE_DIR, 'server.js')).href)
const report = (message) => console.error(message)
let server = null

process.on('disconnect', () => process.exit())
process.on('message', async (options) => {
  if (options === 'close') return server.close().then(() => process.send('closed'))
  server = await (await loading).startServer({ ...options, host: '127.0.0.1', report })
  const link = await server.setupLink()
  if (link) report(link)
  process.send(server.url)
})

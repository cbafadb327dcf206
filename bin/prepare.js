// npm runs this before it packs, and when it installs from git. pnpm runs it too, in the install that this starts.
import { basename } from 'node:path'

if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) {
  process.argv.splice(2, Infinity, 'build')
  await import('./task.js')
}

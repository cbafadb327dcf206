import { VERSION } from '../../apps/server/src/home.ts'
import { BUNDLE_DIR, NODE_FLAGS } from '../../bin/bundle.js'

const ENTRY = `app/${BUNDLE_DIR}/portable.js`
const SERVE = 'serve --no-download --open'
const STARTS = { 'Start Lockstep': SERVE, 'Start Lockstep for a class': `${SERVE} --lan` }

/** It needs nothing on PATH. A copy made by way of a memory stick may have lost the right to run Node. */
const shell = (command: string): string => `#!/bin/sh
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) here=\${self%/*} ;; *) here=. ;; esac
[ -x "$here/node/node" ] || chmod +x "$here/node/node"
exec "$here/node/node" ${NODE_FLAGS.join(' ')} "$here/${ENTRY}" ${command}"$@"
`

/** Windows runs a file that is clicked inside a zip with nothing beside it, and closes the window on an error. */
const batch = (command: string): string => `@echo off
if not exist "%~dp0node\\node.exe" (
  echo Extract the whole of this folder first, and then start Lockstep from there.
  pause
  exit /b 1
)
"%~dp0node\\node.exe" ${NODE_FLAGS.join(' ')} "%~dp0${ENTRY.replaceAll('/', '\\')}" ${command}%*
${command ? 'if errorlevel 1 pause' : 'exit /b %errorlevel%'}
`

const readme = (ending: string, command: string): string => `Lockstep ${VERSION}: a lockout/tagout training simulator

It needs no installing, internet or admin rights. Put this folder somewhere that you can write to.

To start
  On this computer alone:     run "Start Lockstep${ending}"
  For a room of devices:      run "Start Lockstep for a class${ending}"
  The browser opens. Keep Lockstep's window open: it shows the address, and the link that makes the first admin.
  To stop, press Ctrl+C there.

Your records
  They are in the folder "lockstep-data", beside this one. Keep it, and back it up.

To upgrade
  Stop Lockstep. Put the new folder beside this one, and start that. Then you can delete this one.

More
  Other commands:  ${command} --help
  The manual:      app/docs/installing.md
`

/** What lies at the top of a portable folder, by name. */
export function startFiles(platform: string): Record<string, string> {
  const isWindows = platform === 'win32'
  const [script, ending, command] = isWindows ? [batch, '.cmd', 'lockstep.cmd'] : [shell, '.sh', 'lockstep']
  const files: [string, string][] = [
    ...Object.entries(STARTS).map(([name, args]): [string, string] => [name + ending, script(`${args} `)]),
    [command, script('')],
    ['README.txt', readme(ending, isWindows ? '.\\lockstep' : './lockstep')],
  ]
  return Object.fromEntries(files.map(([name, text]) => [name, isWindows ? text.replaceAll('\n', '\r\n') : text]))
}

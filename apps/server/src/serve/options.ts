import type { Log } from '../operations/log.ts'
import type { Operations } from '../operations/settings.ts'
import type { HttpsOptions } from '../tls/open-identity.ts'

export interface ServerOptions {
  port: number
  host: string
  dataDir: string
  /** PostgreSQL's address. Without it, the database is a file in the data folder. */
  databaseUrl?: string | undefined
  https?: HttpsOptions | undefined
  /** What devices open, when a proxy stands in front. */
  publicUrl?: string | undefined
  /** Addresses and ranges whose `X-Forwarded-` headers are believed. */
  proxies?: string[] | undefined
  scenariosDir?: string
  /** A scenario file to preview. It is offered first, sound or not. */
  draftFile?: string
  coachDir?: string
  /** Where the models are kept. Without it, Tau stays at the built-in level, and has no speech of its own. */
  modelsDir?: string
  /** Fetch the encoder in the background if it is not there. */
  download?: boolean
  /** Allow a sample class, in a tenant of its own. */
  demo?: boolean
  operations?: Operations
  log?: Log
  /** Told of anything that whoever runs the server should mend. */
  report: (message: string) => void
}

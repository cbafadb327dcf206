import type { Coach } from '@lockstep/coach'
import type { TenantSettings } from '@lockstep/protocol'
import type { Accounts } from '../accounts/accounts.ts'
import type { Log } from '../operations/log.ts'
import type { Operations } from '../operations/settings.ts'
import type { Library } from '../scenarios/library.ts'
import type { Database } from '../storage/database.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import type { Tenants } from '../storage/tenants.ts'
import type { SpeechServices } from '../voice/speech-services.ts'
import type { News } from './news.ts'
import type { Routes } from './routes.ts'
import type { Sockets } from './sockets.ts'

/** What each feature of a running server is given. */
export interface Site {
  routes: Routes
  sockets: Sockets
  news: News
  tenants: Tenants
  /** Only for work that spans tenants. */
  db: Database
  accounts: Accounts
  library: Library
  coach: Coach
  speech: SpeechServices
  dataDir: string
  operations: Operations
  /** Aborted when the server begins to shut down. */
  stopping: AbortSignal
  /** For what needs nobody's attention. It must never be given a trainee's words or name. */
  log: Log
  /** The settings in force, which for guests can differ from those stored. */
  settingsOf(tenant: TenantStore): Promise<TenantSettings>
  /** Told of anything that whoever runs the server should see to. */
  report(message: string): void
}

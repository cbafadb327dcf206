import { addBackupRoutes } from '../backup/status.ts'
import type { Site } from '../serve/site.ts'
import { addAuditRoutes } from './audit-routes.ts'
import { addMachineRoutes } from './machine-routes.ts'
import { addMediaRoutes } from './media/media-routes.ts'
import { addPeopleRoutes } from './people-routes.ts'
import { addPersonalRoutes } from './personal/personal-routes.ts'
import { addSettingsRoutes } from './settings-routes.ts'

export function addAdminRoutes(site: Site): void {
  for (const add of [
    addPeopleRoutes,
    addPersonalRoutes,
    addSettingsRoutes,
    addMediaRoutes,
    addMachineRoutes,
    addAuditRoutes,
    addBackupRoutes,
  ])
    add(site)
}

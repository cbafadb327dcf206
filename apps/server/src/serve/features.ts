import { addSignInRoutes } from '../accounts/sign-in-routes.ts'
import { addStaffRoutes } from '../accounts/staff-routes.ts'
import { addAdminRoutes } from '../admin/admin.ts'
import { addAssignmentRoutes } from '../assignments/assignment-routes.ts'
import { addClassRoutes } from '../classes/class-routes.ts'
import { addMemberRoutes } from '../classes/member-routes.ts'
import { addDeviceRoutes } from '../devices/device-routes.ts'
import { addInsightRoutes } from '../insight/insight-routes.ts'
import { addLiveClass } from '../live/live-routes.ts'
import { addHeapSizing } from '../operations/heap.ts'
import { addExportRoutes } from '../records/export/export-routes.ts'
import { addRecordRoutes } from '../records/record-routes.ts'
import { addReplayRoutes } from '../replay/replay-routes.ts'
import { addRosterRoutes } from '../roster/roster-routes.ts'
import { addLostRunEvents } from '../runs/lost-runs.ts'
import { addRunEvents } from '../runs/run-events.ts'
import { addVoiceEvents } from '../voice/voice-events.ts'
import type { Site } from './site.ts'

/** Each adds its routes, socket events and listeners. */
export const FEATURES: ((site: Site) => void)[] = [
  addRunEvents,
  addLostRunEvents,
  addVoiceEvents,
  addReplayRoutes,
  addSignInRoutes,
  addStaffRoutes,
  addLiveClass,
  addAdminRoutes,
  addDeviceRoutes,
  addClassRoutes,
  addMemberRoutes,
  addRosterRoutes,
  addAssignmentRoutes,
  addRecordRoutes,
  addExportRoutes,
  addInsightRoutes,
  addHeapSizing,
]

import type { EventEmitter } from 'node:events'
import type { Action } from '@lockstep/step-engine'
import type { OpenRun } from '../runs/open-run.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import type { Client } from './sockets.ts'

/**
 * What this server has just committed, for features that do not know each other. A listener must not throw. Whatever
 * concerns other servers, a feature tells its `peers`.
 */
export type News = EventEmitter<{
  connected: [{ client: Client }]
  'run-opened': [{ client: Client; run: OpenRun; drive: boolean }]
  'actions-stored': [{ client: Client; run: OpenRun; actions: readonly Action[] }]
  'turn-stored': [{ client: Client; run: OpenRun }]
  /** A turn has called for an instructor, or shown distress. */
  'call-raised': [{ run: OpenRun }]
  /** An instructor's message now belongs to this run. */
  'message-stored': [{ run: OpenRun }]
  /** Its people or its assignments. */
  'class-changed': [{ tenant: TenantStore; classId: string }]
  /** Its credential has been revoked or replaced. */
  'device-cut-off': [{ deviceId: string }]
  /** With no session named, it is all of theirs. */
  'signed-out': [{ personId: string; sessionId?: string }]
}>

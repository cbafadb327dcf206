import { existsSync } from 'node:fs'
import { join, sep } from 'node:path'
import files from '@fastify/static'
import { mediaOfTenant } from '@lockstep/coach'
import { filesOf } from '@lockstep/protocol'
import type { FastifyInstance } from 'fastify'
import { APP_DIR, ASSETS_DIR } from '../home.ts'
import type { Site } from './site.ts'

/** A file in assets/ is named by its content. Any other could hide a new build from a device, so is always asked about. */
const lifetimeOf = (path: string): string =>
  path.startsWith(join(APP_DIR, 'assets', sep)) ? 'public, max-age=31536000, immutable' : 'no-cache'

/** Addresses that are short enough to type in a headset. */
export const withShortAddresses = (url: string): string => url.replace(/^\/(check|trust)\/?(?=\?|$)/, '/check.html')

/** The built app, and the media that ship with it. */
export async function addFileRoutes(app: FastifyInstance, { routes, coach, tenants }: Site): Promise<void> {
  const media = mediaOfTenant(coach.content.media, tenants.guests.tenantId)
  const approved = new Set(media.flatMap(filesOf))
  await routes.public(() =>
    app.register(files, {
      root: join(ASSETS_DIR, 'media'),
      prefix: '/media/',
      decorateReply: false,
      allowedPath: (path) => approved.has(`/media${path}`),
    }),
  )
  // This adds no route, only the `sendFile` that serves a tenant's own media.
  await app.register(files, { serve: false })
  if (existsSync(APP_DIR))
    await routes.public(() =>
      app.register(files, {
        ...{ root: APP_DIR, preCompressed: true, decorateReply: false, cacheControl: false },
        setHeaders: (reply, path) => void reply.header('cache-control', lifetimeOf(path)),
      }),
    )
  else routes.get('/', 'anyone', ({ reply }) => reply.code(503).send('The app has not been built. Run: npm run build'))
}

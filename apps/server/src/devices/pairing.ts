import { createHmac } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import {
  type Device,
  PAIRING_CODE_LENGTH,
  PAIRING_MINUTES,
  type PairingCode,
  pairSchema,
} from '@lockstep/protocol/devices'
import { parseWith } from '@lockstep/step-engine'
import { createGuessLimit } from '../accounts/guess-limit.ts'
import { sendCookies, signOut } from '../accounts/sign-in-routes.ts'
import { randomCode } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import type { Rows } from '../storage/rows.ts'
import { cookieFor, findPaired, hashOfToken, newToken, type PairedDevice } from './credential.ts'
import { changeDevice, describeDevice } from './devices.ts'

const MAX_WRONG_CODES = 10

export const NO_CODE = { code_hash: null, code_expires_at: null }

/** Keyed, because a code is short enough to be found from a plain hash. */
const hashOfCode = (secret: string, code: string): string =>
  createHmac('sha256', secret).update(`pairing ${code}`).digest('hex')

/** It replaces any earlier code. A device that is paired stays so until the code is used. */
export async function issueCode(rows: Rows, secret: string, deviceId: string): Promise<PairingCode> {
  const code = randomCode(PAIRING_CODE_LENGTH)
  await changeDevice(rows, deviceId, {
    code_hash: hashOfCode(secret, code),
    code_expires_at: Date.now() + PAIRING_MINUTES * 60_000,
  })
  return { deviceId, code }
}

/** Of two requests that race with one code, only one gets a credential. */
async function redeem({ tenants, accounts }: Site, code: string): Promise<PairedDevice | null> {
  const hash = hashOfCode(accounts.secret, code)
  const tenant = (await tenants.deviceWith('code_hash', hash))?.tenant
  if (!tenant) return null
  const token = newToken()
  return tenant.write(async (rows) => {
    const device = await rows
      .update('devices')
      .set({ ...NO_CODE, token_hash: hashOfToken(token), paired_at: Date.now() })
      .where('code_hash', '=', hash)
      .where('code_expires_at', '>', Date.now())
      .returningAll()
      .executeTakeFirst()
    if (!device) return null
    await rows.audit({ type: 'device-paired', detail: device.id, actorId: null })
    return { tenant, device, token }
  })
}

/** A browser has one credential, so the device that it was before can never call again. */
async function retire({ accounts }: Site, { tenant, device }: PairedDevice): Promise<void> {
  await tenant.write(async (rows) => {
    await changeDevice(rows, device.id, { token_hash: null })
    await rows.audit({ type: 'device-replaced', detail: device.id, actorId: null })
  })
  await accounts.cutOffDevice(device.id)
}

export function addPairing(site: Site): void {
  const guesses = createGuessLimit({ byAccount: MAX_WRONG_CODES, byAddress: 10 * MAX_WRONG_CODES }, 'ask an admin', {
    site,
    name: 'pairing',
  })

  site.routes.post('/api/device/pair', 'anyone', async (call): Promise<Device> => {
    const { code } = parseWith(pairSchema, call.body)
    const { ip, headers } = call.request
    const before = await findPaired(site.tenants, headers.cookie)
    const paired = await guesses(ip, ip, () => redeem(site, code))
    if (!paired) throw new Refusal('NOT_FOUND', 'This code is wrong, used or expired. Ask an admin for a new one.')
    const { tenant, device, token } = paired
    await site.accounts.cutOffDevice(device.id)
    if (before && before.device.id !== device.id) await retire(site, before)
    // An admin who fetched the code on the kiosk itself must not be left signed in there.
    sendCookies(call, [...(await signOut(site, call)), cookieFor(token)])
    return describeDevice(tenant.read, device)
  })
}

import { expect, test } from 'vitest'
import { localUrl, roomUrls } from './addresses.ts'

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal })
const LAPTOP = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('198.51.100.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.0.2.7')],
}
const BOTH = ['http://192.0.2.7:4147', 'http://198.51.100.1:4147']

test.each([
  ['127.0.0.1', 'http://127.0.0.1:4147', []],
  ['0.0.0.0', 'http://127.0.0.1:4147', BOTH],
  ['::', 'http://[::1]:4147', BOTH],
  ['192.0.2.7', 'http://192.0.2.7:4147', ['http://192.0.2.7:4147']],
])('a server on %s gives out addresses that a browser can open', (host, local, room) => {
  expect([localUrl(host, 4147), roomUrls(host, 4147, LAPTOP)]).toEqual([local, room])
})

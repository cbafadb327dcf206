import type { IncomingMessage } from 'node:http'
import proxyAddr from '@fastify/proxy-addr'
import ipaddr from 'ipaddr.js'

/**
 * Names the network that a request comes from. One IPv6 subscriber has a whole /64. Loopback gives null: it is this
 * computer, or else everyone at once behind a proxy that has not been named.
 */
export function networkReader(proxies: string[] = []): (request: IncomingMessage) => string | null {
  const isProxy = proxyAddr.compile(proxies)
  return (request) => {
    // Some proxies add the caller's port.
    const given = (proxyAddr(request, isProxy) ?? '').replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    if (!ipaddr.isValid(given)) return 'unknown'
    const address = ipaddr.process(given)
    if (address.range() === 'loopback') return null
    return address.toByteArray().slice(0, 8).join('.')
  }
}

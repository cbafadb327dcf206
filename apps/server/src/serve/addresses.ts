import { networkInterfaces } from 'node:os'

/** "Every interface" can be listened on, but a browser cannot open it. */
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' }

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1)$/i.test(host)
}

export const urlOf = (host: string, port: number): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`

/** Where a browser on this computer finds the server. */
export const localUrl = (host: string, port: number): string => urlOf(LOOPBACK_OF[host] ?? host, port)

/** Where the room's other devices may find it. A container's or a virtual machine's network comes last. */
export function roomUrls(host: string, port: number, interfaces = networkInterfaces()): string[] {
  if (!Object.hasOwn(LOOPBACK_OF, host)) return isLoopback(host) ? [] : [urlOf(host, port)]
  const isVirtual = (name: string): number => Number(/docker|^br-|veth|vir|vm|vbox|tun|^wg|tailscale/i.test(name))
  return Object.entries(interfaces)
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => urlOf(address, port))
}

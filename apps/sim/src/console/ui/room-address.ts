import { useApi } from './use-api.ts'

export const isLoopback = (address: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(URL.parse(address)?.hostname ?? '')

/** The console's own address, unless that works only on this computer and the server has one on the network. */
export function useRoomAddress(): string {
  return useApi<string[]>(isLoopback(location.origin) ? '/api/addresses' : null).data?.[0] ?? location.origin
}

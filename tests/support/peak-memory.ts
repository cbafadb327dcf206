import { readFileSync } from 'node:fs'

/** The most that this process has held. Linux starts `maxRSS` from what the parent held, so its own count is read. */
export function peakBytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS * 1024
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]) * 1024
}

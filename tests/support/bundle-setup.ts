import { bundleServerIfNeeded } from '../../scripts/build.ts'

/** Both runners' global set-up. A server starts in half the time from its bundle. */
export default () => bundleServerIfNeeded()

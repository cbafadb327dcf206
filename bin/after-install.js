// Lockstep works without its models, so nothing here may fail an install.
import { isCheckout } from './bundle.js'
import { ROOT } from './pinned-node.js'
import { fetchRuntimeIfLacking } from './runtime.js'

try {
  if (!isCheckout(ROOT)) fetchRuntimeIfLacking(ROOT)
} catch (error) {
  console.error(`${error}\nLockstep will run without its models. To try again: lockstep models install`)
}

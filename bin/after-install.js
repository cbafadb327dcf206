import { isCheckout } from './bundle.js'
import { nodeFor } from './own-node.js'
import { ROOT } from './pinned-node.js'
import { fetchRuntimeIfLacking } from './runtime.js'

if (!isCheckout(ROOT)) {
  nodeFor(ROOT)
  try {
    fetchRuntimeIfLacking(ROOT)
  } catch (error) {
    // This is no cause to fail the install.
    console.error(`${error}\nLockstep will run without its models. To try again: lockstep models install`)
  }
}

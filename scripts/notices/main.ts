import { complain } from '../../apps/server/src/cli/complain.ts'
import { causeOf } from '../../apps/server/src/content/documents.ts'
import { writeNotices } from './notices.ts'

try {
  writeNotices()
} catch (error) {
  complain(causeOf(error))
}

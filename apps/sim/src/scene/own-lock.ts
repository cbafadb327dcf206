import { t } from '../wording.ts'

/** What is written on the trainee's padlock. A page sets it once, before any workshop is built. */
export const ownLock: { label: string } = { label: t('owners.trainee') }

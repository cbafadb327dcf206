import i18next from 'i18next'
import en from '../../../../assets/messages/en/trainee.json'
import '../wording.ts'

export type TraineeMessages = typeof en

// Kept apart from the guest's words, so that it adds nothing to their download.
i18next.addResourceBundle('en', 'trainee', en)

export const t = i18next.getFixedT('en', 'trainee')

import i18next from 'i18next'
import admin from '../../../../assets/messages/en/console/admin.json'
import assignments from '../../../../assets/messages/en/console/assignments.json'
import insight from '../../../../assets/messages/en/console/insight.json'
import live from '../../../../assets/messages/en/console/live.json'
import records from '../../../../assets/messages/en/console/records.json'
import replay from '../../../../assets/messages/en/console/replay.json'
import roster from '../../../../assets/messages/en/console/roster.json'
import shell from '../../../../assets/messages/en/console/shell.json'
import '../wording.ts'

const en = {
  ...admin,
  ...shell,
  ...insight,
  ...records,
  ...roster,
  ...assignments,
  ...live,
  ...replay,
}

export type ConsoleMessages = typeof en

// Kept apart from the trainee's words, so that it adds nothing to their download.
i18next.addResourceBundle('en', 'console', en)

export const t = i18next.getFixedT('en', 'console')

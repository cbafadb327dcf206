import i18next from 'i18next'
import room from '../../../../assets/messages/en/room.json'
import '../wording.ts'

export type RoomMessages = typeof room

i18next.addResourceBundle('en', 'room', room)

export const t = i18next.getFixedT('en', 'room')

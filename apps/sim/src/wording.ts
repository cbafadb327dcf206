import i18next from 'i18next'
import en from '../../../assets/messages/en.json'

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en }
  }
}

// React and the canvas both keep text as text, so nothing needs escaping here.
i18next.init({
  lng: 'en',
  resources: { en: { translation: en } },
  interpolation: { escapeValue: false },
  initAsync: false,
})

export const t = i18next.t

import '@fontsource/barlow/latin-500.css'
import '@fontsource/barlow/latin-600.css'
import '@fontsource/barlow/latin-700.css'
import './styles/base.css'
import '@lockstep/coach-hud/coach-panel.css'
import './styles/start.css'
import './styles/run.css'
import './styles/panels.css'
import './styles/cards.css'
import './styles/phone.css'
import './styles/coaching.css'
import './strict-page.ts'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app.tsx'
import { preventFlings } from './no-fling.ts'
import { picture } from './picture/picture.ts'
import { fetchStage } from './scene/lazy-stage.tsx'
import { startApp } from './start-app.ts'

startApp()
preventFlings()
if (!picture.getState().without) fetchStage()
const root = document.getElementById('root')
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
}

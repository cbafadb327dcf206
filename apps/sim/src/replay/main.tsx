import '@fontsource/barlow/latin-500.css'
import '@fontsource/barlow/latin-600.css'
import '@fontsource/barlow/latin-700.css'
import '../styles/base.css'
import '../console/ui/ui.css'
import '../console/console.css'
import './replay.css'
import './stage/stage.css'
import '../strict-page.ts'
import { createRoot } from 'react-dom/client'
import { onHandOver } from '../trainee/shared-device.ts'
import { ReplayPage } from './replay-page.tsx'

onHandOver(() => {
  document.body.replaceChildren()
  location.replace('/#/sign-in')
})
const root = document.getElementById('root')
if (root) createRoot(root).render(<ReplayPage />)

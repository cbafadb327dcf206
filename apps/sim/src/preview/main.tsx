import '@fontsource/barlow/latin-500.css'
import '@fontsource/barlow/latin-600.css'
import '@fontsource/barlow/latin-700.css'
import '../styles/base.css'
import './preview.css'
import '../strict-page.ts'
import { createRoot } from 'react-dom/client'
import { followDraft } from './draft.ts'
import { Preview } from './preview.tsx'

followDraft()
const root = document.getElementById('root')
if (root) createRoot(root).render(<Preview />)

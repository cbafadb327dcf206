import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { notePackages } from '../../scripts/notices/note-packages.ts'
import { coachContent } from './plugins/coach-content.ts'
import { leanThree } from './plugins/lean-three.ts'
import { noEmulator } from './plugins/no-emulator.ts'
import { offlineBuild } from './plugins/offline-build.ts'

// Reading Tau's content takes a second or two, which is no cause for a warning.
const checks = { pluginTimings: false }

export default defineConfig({
  plugins: [react(), leanThree(), coachContent(), noEmulator(), offlineBuild(), notePackages()],
  worker: { format: 'es', plugins: () => [coachContent(), leanThree(), notePackages()], rolldownOptions: { checks } },
  build: {
    chunkSizeWarningLimit: 1200,
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks,
      input: ['index.html', 'preview.html', 'console.html', 'replay.html', 'check.html'],
    },
  },
})

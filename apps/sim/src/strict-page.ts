import { z } from 'zod'

// The page's security policy forbids eval, and zod would otherwise try it as each schema is made.
z.config({ jitless: true })

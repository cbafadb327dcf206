#!/usr/bin/env node
import { handOver } from './pinned-node.js'

handOver('apps/server/src/cli/main.ts', process.argv.slice(2))

#!/usr/bin/env node
import { BUNDLE, SOURCE, whyStale } from './bundle.js'
import { handOver, ROOT } from './pinned-node.js'

handOver(whyStale(ROOT) ? SOURCE : BUNDLE, process.argv.slice(2))

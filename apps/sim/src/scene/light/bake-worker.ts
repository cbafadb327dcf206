import { type BakeJob, bake } from './bake.ts'

self.onmessage = ({ data }: MessageEvent<BakeJob[]>) => self.postMessage(data.map(bake))

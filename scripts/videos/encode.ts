import { spawnSync } from 'node:child_process'

/** The Main profile in 4:2:0 plays on any phone, and an index at the front lets it start before it has all arrived. */
const H264 = '-c:v libx264 -profile:v main -preset veryslow -crf 30 -g 240 -movflags +faststart'
/** Left unsaid, each browser guesses its own colours. */
const COLOURS =
  '-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1'

function ffmpeg(args: string[], input?: Buffer): void {
  const { error, status } = spawnSync('ffmpeg', ['-y', '-loglevel', 'error', ...args], {
    input,
    stdio: ['pipe', 'ignore', 'inherit'],
  })
  if (status !== 0) throw new Error('ffmpeg failed. It must be on PATH, and have libx264.', { cause: error })
}

export function requireFfmpeg(): void {
  ffmpeg(['-f', 'lavfi', '-i', 'color', '-frames:v', '1', '-c:v', 'libx264', '-f', 'null', '-'])
}

export function writeVideo(path: string, pngs: Buffer[], fps: number): void {
  const from = ['-f', 'image2pipe', '-framerate', String(fps), '-i', '-']
  ffmpeg([...from, ...`${COLOURS} ${H264}`.split(' '), path], Buffer.concat(pngs))
}

export function writePoster(path: string, png: Buffer | undefined): void {
  ffmpeg(['-f', 'image2pipe', '-i', '-', '-q:v', '5', '-update', '1', path], png)
}

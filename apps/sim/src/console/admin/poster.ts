const WIDTH = 640
const PATIENCE_MS = 8000

/** A frame from a third of the way through a video. Null if this browser cannot play it. */
export async function posterOf(src: string): Promise<Blob | null> {
  const video = Object.assign(document.createElement('video'), { src, muted: true })
  const sought = new Promise<boolean>((resolve) => {
    video.onloadedmetadata = () => {
      video.currentTime = Number.isFinite(video.duration) ? video.duration / 3 : 0.1
    }
    video.onseeked = () => resolve(video.videoWidth > 0)
    video.onerror = () => resolve(false)
    setTimeout(resolve, PATIENCE_MS, false)
  })
  if (!(await sought)) return null
  const canvas = new OffscreenCanvas(WIDTH, Math.ceil((WIDTH * video.videoHeight) / video.videoWidth))
  canvas.getContext('2d')?.drawImage(video, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.8 })
}

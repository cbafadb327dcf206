import { blankCanvas, INK, Pen } from '../artwork/pen.ts'
import type { Pixels } from '../light/pixels.ts'
import { seededRandom } from '../modelling/random.ts'
import type { Fit } from './fit.ts'
import { ROOM } from './plan.ts'

/** Two blocks by two courses, in metres. */
export const BLOCK_TILE = [0.9, 0.45]

function canvasOf({ width, height, data }: Pixels): HTMLCanvasElement {
  const canvas = blankCanvas(width, height)
  canvas.putImageData(new ImageData(data, width, height), 0, 0)
  return canvas.canvas
}

const YELLOW = '#e9b814'
const WALKWAY_WIDTH = 1.4

/** The line round the machine, the walkway, the edge of the storage bay, and the space kept clear for the extinguisher. */
function markings(pen: Pen, { bay, extinguisher }: Fit): void {
  const walkway = Math.max(3, bay.front + 0.2)
  const stores = Math.min(-2.4, bay.left - 0.3)
  pen.rect(ROOM.left, walkway, ROOM.right - ROOM.left, WALKWAY_WIDTH, '#4f7f6a99')
  const lines = [
    `M${bay.left} 0V${bay.front}H${bay.right}V0`,
    bay.left < ROOM.bayEdge ? `M${bay.left} .04V0H${ROOM.bayEdge}` : '',
    `M${stores} -1.5V${walkway}M${ROOM.left} -1.5H${stores + 0.04}`,
    ...[walkway, walkway + WALKWAY_WIDTH].map((z) => `M${ROOM.left} ${z}H${ROOM.right}`),
  ]
  pen.line(lines.join(''), YELLOW, 0.075)
  if (!extinguisher) return
  const left = extinguisher[0] - 0.33
  pen.line(`M${left} .04h.66v.5h-.66z`, YELLOW, 0.075)
  for (const along of [0, 0.16, 0.32]) pen.line(`M${left + along} .04l.2.5`, YELLOW, 0.05)
}

const sizeOf = ({ front }: Fit): [width: number, depth: number] => [ROOM.right - ROOM.left, front - ROOM.back]

/** The slab and its painted lines, so many pixels across. The pen goes on in metres. */
function markedSlab(fit: Fit, pixels: number, bare?: Pixels): Pen {
  const [width, depth] = sizeOf(fit)
  const scale = pixels / width
  const pen = new Pen(blankCanvas(pixels, Math.round(depth * scale)))
  const { canvas } = pen
  canvas.fillStyle = (bare && canvas.createPattern(canvasOf(bare), 'repeat')) ?? '#b2afa8'
  canvas.fillRect(0, 0, pixels, depth * scale)
  canvas.setTransform(scale, 0, 0, scale, -ROOM.left * scale, -ROOM.back * scale)
  markings(pen, fit)
  return pen
}

export const plainFloor = (fit: Fit): HTMLCanvasElement => markedSlab(fit, 512).canvas.canvas

/** The whole slab, with its saw cuts, painted lines and years of wear. */
export function concreteFloor(fit: Fit, bare: Pixels): HTMLCanvasElement {
  const [width, depth] = sizeOf(fit)
  const pen = markedSlab(fit, 2048, bare)
  const { canvas } = pen
  const random = seededRandom(23)
  const anywhere = (): [number, number] => [ROOM.left + random() * width, ROOM.back + random() * depth]
  const stain = (x: number, z: number, radius: number, colour: string): void => {
    const fade = canvas.createRadialGradient(x, z, radius * 0.2, x, z, radius)
    fade.addColorStop(0, colour)
    fade.addColorStop(1, `${colour.slice(0, 7)}00`)
    pen.rect(x - radius, z - radius, radius * 2, radius * 2, fade)
  }

  // Chips in the paint, which are lost on the bare slab.
  for (let i = 0; i < 9000; i++)
    pen.disc(...anywhere(), 0.004 + random() ** 3 * 0.02, '#aeaba5b0', 0.003 + random() * 0.008)
  for (let i = 0; i < 260; i++)
    pen.disc(
      -1.1 + random() * 1.6,
      fit.bay.front - 0.05 + random() * 0.1,
      random() * 0.022,
      '#aaa7a0c0',
      random() * 0.008,
    )
  for (let x = -6.9; x < ROOM.right; x += 2.4) pen.line(`M${x} ${ROOM.back}V${fit.front}`, '#5c5a5590', 0.009)
  for (let z = -1.8; z < fit.front; z += 2.4) pen.line(`M${ROOM.left} ${z}H${ROOM.right}`, '#5c5a5590', 0.009)
  for (let i = 0; i < 70; i++) stain(...anywhere(), 0.15 + random() * 0.6, i % 3 ? '#4a463e16' : '#ffffff1c')
  for (let i = 0; i < 9; i++) stain(-0.9 + random() * 2.1, 0.2 + random() * 1.4, 0.03 + random() * 0.1, '#2e291f3c')
  for (const gap of [0, 0.85])
    pen.line(`M-7.6 ${1.4 + gap}Q${-3.6 + gap} ${1.6 + gap} ${-4.3 + gap} -1.4`, `${INK.black}10`, 0.13)

  return canvas.canvas
}

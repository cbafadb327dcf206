export const INK = {
  black: '#16181b',
  white: '#f8f7f2',
  red: '#cf1720',
  yellow: '#f7c510',
  blue: '#12559c',
  green: '#12834a',
  biro: '#1c3a9a',
}
export const FONT = 'Barlow, Arial, sans-serif'

interface TextStyle {
  colour?: string
  align?: CanvasTextAlign
  weight?: number | 'italic 600'
  /** Longer text is squeezed to this. */
  within?: number
}

/** The few strokes that signs and labels are made of. */
export class Pen {
  readonly canvas: CanvasRenderingContext2D

  constructor(canvas: CanvasRenderingContext2D) {
    this.canvas = canvas
  }

  rect(x: number, y: number, width: number, height: number, colour: string | CanvasGradient, radius = 0): void {
    this.canvas.fillStyle = colour
    this.canvas.beginPath()
    this.canvas.roundRect(x, y, width, height, radius)
    this.canvas.fill()
  }

  disc(x: number, y: number, radius: number, colour: string, upright = radius): void {
    this.canvas.fillStyle = colour
    this.canvas.beginPath()
    this.canvas.ellipse(x, y, radius, upright, 0, 0, Math.PI * 2)
    this.canvas.fill()
  }

  /** Strokes an SVG path. */
  line(path: string, colour: string, width: number): void {
    Object.assign(this.canvas, { strokeStyle: colour, lineWidth: width, lineJoin: 'round' })
    this.canvas.stroke(new Path2D(path))
  }

  text(
    words: string,
    x: number,
    y: number,
    size: number,
    { colour = INK.black, align = 'center', weight = 700, within }: TextStyle = {},
  ): void {
    Object.assign(this.canvas, {
      font: `${weight} ${size}px ${FONT}`,
      fillStyle: colour,
      textAlign: align,
      textBaseline: 'middle',
    })
    this.canvas.fillText(words, x, y, within)
  }

  wrap(words: string, size: number, width: number, weight: TextStyle['weight'] = 500): string[] {
    this.canvas.font = `${weight} ${size}px ${FONT}`
    const lines: string[] = []
    for (const word of words.split(' ')) {
      const fits = lines.length > 0 && this.canvas.measureText(`${lines.at(-1)} ${word}`).width <= width
      lines.push(fits ? `${lines.pop()} ${word}` : word)
    }
    return lines
  }

  /** Wraps text from the left, and returns the y of the line after it. */
  paragraph(words: string, x: number, y: number, size: number, width: number, style: TextStyle = {}): number {
    const lines = this.wrap(words, size, width, style.weight)
    for (const [i, line] of lines.entries())
      this.text(line, x, y + i * size * 1.15, size, { align: 'left', weight: 500, ...style })
    return y + lines.length * size * 1.15
  }
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  })
  if (!canvas) throw new Error('This browser has no 2D canvas')
  return canvas
}

/** How a surface takes light. It is vertex data, so brass, paint and rubber can share one mesh. */
export interface Finish {
  colour: string
  metal: number
  gloss: number
  rough: number
  /** How much mottling and wear shows. */
  grain: number
  /** Light of its own, for lamps and windows. */
  glow: number
}

const PLAIN = { metal: 0, gloss: 0.1, rough: 1, grain: 0.25, glow: 0 }

export const matt = (colour: string, grain = 0.3): Finish => ({ ...PLAIN, colour, grain })
export const paint = (colour: string, grain = 0.3): Finish => ({ ...PLAIN, colour, gloss: 0.35, rough: 0.7, grain })
export const enamel = (colour: string): Finish => ({ ...PLAIN, colour, gloss: 0.6, rough: 0.25, grain: 0.16 })
export const plastic = (colour: string): Finish => ({ ...PLAIN, colour, gloss: 0.45, rough: 0.3, grain: 0.05 })
export const glowing = (colour: string, glow: number): Finish => ({ ...PLAIN, colour, gloss: 0, grain: 0, glow })
export const metal = (colour: string, rough: number, grain: number, purity = 1): Finish => ({
  ...PLAIN,
  colour,
  metal: purity,
  rough,
  grain,
})

export const BRASS = metal('#d9b468', 0.3, 0.35)
export const CAST_BRASS = metal('#c6a05a', 0.75, 0.85, 0.92)
export const STEEL = metal('#aeb4ba', 0.45, 0.4)
export const CHROME = metal('#dfe3e8', 0, 0.05)
export const GALVANISED = metal('#a6adb3', 0.9, 0.7, 0.75)
export const IRON = metal('#8d949a', 1, 0.8, 0.7)
export const ALUMINIUM = metal('#d0d5d9', 0.8, 0.15, 0.7)
export const BLACK_STEEL = metal('#484c52', 0.7, 0.4, 0.6)
export const COPPER = metal('#eb9a68', 0.3, 0.3, 0.9)
export const MACHINE_GREEN = paint('#2f6f69', 0.45)
export const SAFETY_YELLOW = paint('#f5bd0a')
export const AIR_BLUE = enamel('#135fa6')
export const SLATE = paint('#4d5b68')
export const LIGHT_GREY = paint('#c8ccca', 0.2)
export const LOCKOUT_RED = plastic('#cb1219')
export const VINYL_BLUE = plastic('#0d5cb4')
export const BLACK_PLASTIC = plastic('#1d1f22')
export const RUBBER = matt('#232426')
export const WHITE = matt('#f1f0ea', 0.1)
export const WOOD = matt('#bd935f', 0.7)
export const PAPER = matt('#ffffff', 0)

import * as F from '../../modelling/finishes.ts'
import { ALONG_Z, type Modeller } from '../../modelling/modeller.ts'
import { loftSheet } from '../../modelling/shapes.ts'
import { cloth, hiVisVest, TAPE } from '../people/figure.ts'
import { issued } from '../people/looks.ts'
import { person } from '../people/person.ts'
import { armBand, belt, chestBand, LEATHER, nameBadge, shirtFront } from './workwear.ts'

const CHARCOAL = cloth('#2c2f35')

function toolPouch(m: Modeller): void {
  m.group({ at: [128, 950, 100], turn: [0, 38, 0] }, () => {
    m.box([110, 140, 44], LEATHER, { bevel: 10 })
    m.plate('-6,0 6,0 6,70 16,80 13,100 6,101 6,86 -6,86 -6,101 -13,100 -16,80 -6,70', 6, F.CHROME, {
      at: [-24, 50, 8],
    })
    m.cylinder(11, 70, F.LOCKOUT_RED, { at: [24, 100, 8], sides: 6 })
  })
}

/** Coveralls, a yellow hat and a tool belt. */
export const fitter = person((looks, name) => {
  const coveralls = cloth(issued(['#2a5fa8', '#3d6b4a', '#6d747c', '#7d3b31'], looks))
  return {
    shirt: coveralls,
    trousers: coveralls,
    gloves: F.matt('#33363b'),
    hat: F.plastic('#f6c413'),
    earDefenders: F.plastic('#b8231d'),
    banded: true,
    onTorso(m) {
      shirtFront(m, coveralls, CHARCOAL, name)
      chestBand(m)
      belt(m, LEATHER)
      toolPouch(m)
    },
    onLeg: (m) => m.ball(52, CHARCOAL, { at: [0, -465, 62], scale: [1, 1.55, 0.55], sides: 8 }),
    onUpperArm: (m) => armBand(m, TAPE, 40),
  }
})

/** Tipped up on its pivots, clear of the face. */
function faceShield(m: Modeller): void {
  m.group({ at: [0, 172, 0], turn: [-48, 0, 0] }, () => {
    const visor = loftSheet(
      [
        [-105, 100, 150, 0],
        [-40, 110, 160, 0],
        [30, 110, 150, 0],
      ],
      10,
      1,
      [-1.35, 1.35],
    )
    const inside = visor.map((row) => row.map(([x, y, z, nx, ny, nz]) => [x, y, z, -nx, -ny, -nz] as const))
    m.sheets([visor, inside], F.enamel('#8fa83c'))
    m.hose('-108,0,0 -100,30,64 -58,30,128 0,30,151 58,30,128 100,30,64 108,0,0', 7, F.BLACK_PLASTIC, 12, 4)
  })
}

function holsteredMeter(m: Modeller): void {
  m.group({ at: [-122, 960, 106], turn: [0, -34, 0] }, () => {
    m.box([84, 160, 42], F.plastic('#f2b90c'), { bevel: 10 })
    m.block([60, 38, 4], F.plastic('#a9b8a4'), [0, 46, 21])
    m.cylinder(22, 8, F.BLACK_PLASTIC, { at: [0, -10, 22], turn: ALONG_Z, sides: 8 })
    m.box([92, 46, 50], CHARCOAL, { at: [0, -62, 0], bevel: 6 })
  })
}

/** Khaki arc-rated clothes with nothing metal on them, a blue hat with a face shield, and a meter. */
export const electrician = person((looks, name) => {
  const shirt = cloth(issued(['#b9a173', '#a8a99c'], looks))
  return {
    shirt,
    trousers: cloth('#28344f'),
    gloves: F.matt('#a8402a'),
    hat: F.plastic('#1c62c4'),
    earDefenders: F.BLACK_PLASTIC,
    onTorso(m) {
      shirtFront(m, shirt, cloth('#8d7950'), name)
      belt(m, CHARCOAL)
      holsteredMeter(m)
    },
    onHead: faceShield,
  }
})

/** A lime vest, a red hat, red armbands and a radio. */
export const lead = person((looks, name) => {
  const shirt = cloth(issued(['#2c2f35', '#2b3a55'], looks))
  return {
    shirt,
    trousers: cloth('#3a3e45'),
    gloves: F.matt('#b9bcbf'),
    hat: F.plastic('#cf2020'),
    earDefenders: F.BLACK_PLASTIC,
    banded: true,
    onTorso(m) {
      hiVisVest(m, F.matt('#c9e61c', 0.25), shirt)
      nameBadge(m, name, [-84, 1268, 139])
      m.group({ at: [104, 1320, 140], turn: [-6, 14, 0] }, () => {
        m.box([50, 96, 30], F.BLACK_PLASTIC, { bevel: 6 })
        m.cylinder(5, 70, F.RUBBER, { at: [14, 80, 0], sides: 6 })
      })
    },
    onUpperArm: (m) => armBand(m, F.matt('#cf2020'), 70),
  }
})

function clipboard(m: Modeller): void {
  m.group({ at: [-14, -400, 20], turn: [0, 62, 0] }, () => {
    m.box([220, 300, 6], F.WOOD, { bevel: 2, cut: 300 })
    m.block([196, 262, 2], F.WHITE, [0, -6, 4])
    m.box([80, 24, 12], F.STEEL, { at: [0, -128, 8], bevel: 3 })
    for (let y = -90; y < 110; y += 28) m.block([150, 4, 1], F.SLATE, [0, y, 5.5])
  })
}

/** A pale shirt, a white hat and a clipboard. */
export const supervisor = person((looks, name) => {
  const shirt = cloth(issued(['#bcd3ea', '#e6e3da'], looks))
  return {
    shirt,
    trousers: cloth('#45474d'),
    hat: F.plastic('#f7f7f3'),
    earDefenders: F.plastic('#1d5394'),
    onTorso(m) {
      shirtFront(m, shirt, cloth('#9db6d0'), name)
      belt(m, LEATHER)
      m.cylinder(4, 60, F.VINYL_BLUE, { at: [98, 1318, 122], sides: 6 })
    },
    onForearm(m, side) {
      if (side > 0) clipboard(m)
    },
  }
})

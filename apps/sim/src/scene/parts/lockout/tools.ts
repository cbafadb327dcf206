import { ofKind } from '@lockstep/step-engine'
import { MathUtils } from 'three'
import { CHROME, metal, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z } from '../../modelling/modeller.ts'
import { pryBarShape } from '../device-shapes.ts'
import { carriedDevice, type Extras } from '../devices.ts'

export const pryBar = carriedDevice((m, { id }, { parts }): Extras => {
  pryBarShape(m)
  const isOnBelt = (zone: string): boolean =>
    ofKind(parts, 'zone').some((one) => one.id === zone && one.model === 'pusher-jam')
  return {
    pose({ view, hand, ease }, body) {
      const on = view.devices[id]?.on
      if (!on || hand?.held === id) return
      // With the jam gone, it comes to rest on what is below.
      const fallen = ease(`${id} fall`, view.positions[on] === 'free' ? 100 : 0, 130) / 100
      body.position.y -= fallen * 0.056
      body.rotation.z = -MathUtils.degToRad(MathUtils.lerp(hand?.pose.pried ?? 0, isOnBelt(on) ? 22 : 40, fallen))
    },
  }
})

/** Its jaws are round the origin, and its handle lies off to the right. */
export const spanner = carriedDevice((m, { id }): Extras => {
  const jaws = '-24,13,2 -14,27,10 14,27,14 34,10,14 60,9 236,8 236,-8 60,-9 34,-10,14 14,-27,14 -14,-27,10 -24,-13,2'
  m.group({ turn: [0, -10, 14] }, () => {
    m.plate(`${jaws} 6,-13,3 14,0,6 6,13,3`, 9, metal('#c3c9cf', 0.35, 0.25), { bevel: 1.6, curves: 5 })
    m.lathe('13,-6 19,-6 21,-3 21,3 19,6 13,6 13,-6', CHROME, { at: [252, 0, 0], turn: ALONG_Z, sides: 18 })
    m.box([130, 7, 9.6], STEEL, { at: [145, 0, 0], bevel: 2 })
  })
  return {
    pose({ view, hand }, body) {
      if (view.devices[id]?.on && hand?.held !== id) body.rotation.z -= MathUtils.degToRad(hand?.pose.pried ?? 0)
    },
  }
})

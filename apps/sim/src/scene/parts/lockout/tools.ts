import { MathUtils } from 'three'
import { pryBarShape } from '../device-shapes.ts'
import { carriedDevice, type Extras } from '../devices.ts'

export const pryBar = carriedDevice((m, { id }): Extras => {
  pryBarShape(m)
  return {
    pose({ view, hand, ease }, body) {
      const on = view.devices[id]?.on
      if (!on || hand?.held === id) return
      // With the jam gone, it comes to rest on what is below.
      const fallen = ease(`${id} fall`, view.positions[on] === 'free' ? 100 : 0, 130) / 100
      body.position.y -= fallen * 0.056
      body.rotation.z = -MathUtils.degToRad(MathUtils.lerp(hand?.pose.pried ?? 0, 40, fallen))
    },
  }
})

import { useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import type { Workshop } from '../workshop.ts'

const LOOK_AGAIN_MS = 15

/** Resolves once the graphics card has done all that it has been given, or has been lost. */
async function caughtUp(gl: WebGLRenderingContext | WebGL2RenderingContext): Promise<void> {
  if (!('fenceSync' in gl)) return
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
  if (!fence) return
  gl.flush()
  // A headset stops the window's frames, but not its timers.
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED)
    await new Promise((again) => setTimeout(again, LOOK_AGAIN_MS))
  gl.deleteSync(fence)
}

/** Has the workshop finished once its sketch is on screen. With no GPU, the two would otherwise share the processor. */
export function Finishing({ workshop }: { workshop: Workshop }): null {
  const gl = useThree((state) => state.gl)
  const scene = useThree((state) => state.scene)
  useLayoutEffect(() => {
    const stop = (): unknown => Reflect.deleteProperty(scene, 'onAfterRender')
    scene.onAfterRender = () => {
      stop()
      caughtUp(gl.getContext()).then(workshop.finish)
    }
    return () => void stop()
  }, [gl, scene, workshop])
  return null
}

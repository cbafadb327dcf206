import { Canvas } from '@react-three/fiber'
import { type ReactNode, useLayoutEffect, useState } from 'react'
import { WebGLRenderer } from 'three'
import { useStore } from 'zustand'
import type { Session } from '../run/session.ts'
import { headset } from '../vr/presence.ts'
import { t } from '../wording.ts'
import { warmUp } from './light/warm-up.ts'
import type { Setting } from './setting.ts'
import { Director } from './view/director.tsx'
import { Finishing } from './view/finishing.tsx'
import { EnergyView, ShackleGuide } from './view/guides.tsx'
import { pixelRatio, quality, type Tier } from './view/quality.ts'
import { buildWorkshop, disposeWorkshop, type Workshop } from './workshop.ts'

// The refined picture is built up on the canvas over several frames, so the canvas has to keep it.
const RENDERER = { antialias: false, alpha: false, preserveDrawingBuffer: true }

/** three multisamples a headset's picture only if the canvas says that it is multisampled, and this one is not. */
function createRenderer({ canvas }: { canvas: EventTarget }): WebGLRenderer {
  if (!(canvas instanceof HTMLCanvasElement)) throw new Error('The scene needs a canvas')
  const context = canvas.getContext('webgl2', { ...RENDERER, alpha: true, powerPreference: 'high-performance' })
  const attributes = context?.getContextAttributes()
  if (context) context.getContextAttributes = () => ({ ...attributes, antialias: true })
  const renderer = new WebGLRenderer({ canvas, ...RENDERER })
  // Each check waits for the graphics card.
  renderer.debug.checkShaderErrors = import.meta.env.DEV
  return renderer
}

const CAMERA = { near: 0.08, far: 24, manual: true }

function useWorkshop(setting: Setting | undefined): Workshop | null {
  const [built, setBuilt] = useState<{ hash: string; workshop: Workshop } | Error | null>(null)
  const hash = setting && `${setting.scenarioHash} ${setting.layout.job.id}`
  // biome-ignore lint/correctness/useExhaustiveDependencies: the hash stands for the setting, and a bake is kept across runs
  useLayoutEffect(() => {
    if (!setting || !hash) return
    const wanted = new AbortController()
    const building = buildWorkshop(setting.layout, quality.getState().tier, wanted.signal)
    const fail = (error: Error): unknown => wanted.signal.aborted || setBuilt(error)
    building.then((made) => {
      const workshop = { ...made, finish: () => made.finish().catch((error) => void fail(error)) }
      if (!wanted.signal.aborted) setBuilt({ hash, workshop })
    }, fail)
    return () => {
      wanted.abort()
      building.then(disposeWorkshop, () => {})
    }
  }, [hash])
  if (built instanceof Error) throw built
  return built && built.hash === hash ? built.workshop : null
}

interface Props {
  setting: Setting | undefined
  session: Session | null
  /** Drawn in the scene, once it is built. */
  children?: ReactNode
  /** Poses and draws the workshop in place of a session, as a replay does. */
  direct?(workshop: Workshop, tier: Tier): ReactNode
}

export default function Stage({ setting, session, children, direct }: Props): ReactNode {
  const tier = useStore(quality, (state) => state.tier)
  const workshop = useWorkshop(setting)
  const vr = useStore(headset)
  return (
    <>
      <div className="scene" role="img" aria-label={t('scene.label')} data-quality={tier.name}>
        <Canvas
          frameloop="demand"
          flat
          // With one colour space for the canvas and for what is averaged into it, a material needs only one program.
          linear
          gl={createRenderer}
          camera={CAMERA}
          dpr={pixelRatio(tier)}
          onCreated={({ gl }) => void warmUp(gl)}
        >
          {workshop && setting && (
            <>
              <primitive object={workshop.root} />
              <Finishing workshop={workshop} />
              {direct?.(workshop, tier) ??
                (!vr && (
                  <Director workshop={workshop} session={session} idle={setting.idle} tier={tier} isBare={!children} />
                ))}
              {session && <EnergyView workshop={workshop} session={session} />}
              {session && <ShackleGuide workshop={workshop} session={session} />}
              {children}
            </>
          )}
          {vr && <vr.Layer xr={vr.xr} tier={tier} workshop={workshop} session={session} idle={setting?.idle} />}
        </Canvas>
      </div>
      {!workshop && <p className="curtain">{t('scene.loading')}</p>}
    </>
  )
}

import { Canvas } from '@react-three/fiber'
import { createRoot } from 'react-dom/client'

// No lights and no multisampling, which would only slow it down.
createRoot(document.getElementById('root')).render(
  <Canvas frameloop="demand" flat gl={{ antialias: false }}>
    <mesh rotation={[0.5, 0.5, 0]} onPointerUp={() => document.body.toggleAttribute('data-handled', true)}>
      <boxGeometry />
      <meshBasicMaterial color="orange" />
    </mesh>
  </Canvas>,
)

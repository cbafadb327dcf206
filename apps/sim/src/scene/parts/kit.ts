import type { Part } from '@lockstep/step-engine'
import { ballValve, bleedValve } from './ball-valve.ts'
import { blowGun } from './blow-gun.ts'
import { clamp } from './clamp.ts'
import { selector, startButton } from './controls.ts'
import { device } from './devices.ts'
import { lockoutStation, placard } from './fixtures.ts'
import { gauge } from './gauge.ts'
import { guard } from './guard.ts'
import { jaws } from './jaws.ts'
import { operator } from './operator.ts'
import { receiver } from './receiver.ts'
import { regulator } from './regulator.ts'
import type { Rig, Site } from './rig.ts'

/** Builds one part of a scenario from the kit of models. */
export function modelPart(site: Site, part: Part): Rig {
  switch (part.kind) {
    case 'source':
      return {}
    case 'isolator':
      return ballValve(site, part)
    case 'passage':
      return regulator(site, part)
    case 'store':
      return receiver(site, part)
    case 'release':
      return bleedValve(site, part)
    case 'instrument':
      return gauge(site, part)
    case 'actuator':
      return { clamp, 'blow-gun': blowGun }[part.model](site, part)
    case 'zone':
      return jaws(site, part)
    case 'guard':
      return guard(site, part)
    case 'control':
      return { selector, 'start-button': startButton }[part.model](site, part)
    case 'person':
      return operator(site, part)
    case 'fixture':
      return { placard, 'lockout-station': lockoutStation }[part.model](site, part)
    case 'device':
      return device(site, part)
  }
}

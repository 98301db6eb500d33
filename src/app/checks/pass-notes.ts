import type { Device } from '../device-locks.ts';
import type { Plan } from '../plan.ts';
import { type Finding, passed } from './finding.ts';

function cameraPass({ parts: { camera }, settings }: Pick<Plan, 'parts' | 'settings'>): Finding {
  const { width, height } = settings.camera;
  if (camera.kind === 'virtual') return passed('simulated');
  if (camera.kind === 'lent') return passed(camera.lender);
  return camera.kind === 'video' ? passed('video', { path: camera.file }) : passed('frames', { width, height });
}

/** What is said of each device when its driver reports no fault. */
export function passNotes(plan: Pick<Plan, 'parts' | 'settings'>): Record<Device, Finding> {
  const { stopPin, rerollPin } = plan.settings.buttons;
  const pass = (part: 'buttons' | 'lights' | 'buzzer'): Finding =>
    plan.parts.onScreen && plan.parts[part] === 'none'
      ? passed('page')
      : passed(plan.parts[part], { stopPin, rerollPin, address: plan.settings.strip.port });
  return {
    camera: cameraPass(plan),
    buttons: pass('buttons'),
    lights: pass('lights'),
    buzzer: pass('buzzer'),
    voice: passed('voice'),
  };
}

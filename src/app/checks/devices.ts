import { realClock } from '../../../hardware/drivers/clock.ts';
import type { ButtonEdge, Buzzer, Camera, Frame, Health, HealthListener, Lights, Voice } from '../../ports/devices.ts';
import type { Settings } from '../../settings/load.ts';
import { type Device, holderOf } from '../device-locks.ts';
import { openButtons, openCamera, openOutputs, openVoice } from '../devices.ts';
import type { Parts } from '../parts.ts';
import type { Plan } from '../plan.ts';
import { type Finding, failed, findingOf, passed } from './finding.ts';
import { passNotes } from './pass-notes.ts';

/** The table's devices, opened just as `play` opens them, and kept open for the walk-through. */
export class DeviceChecks {
  readonly settings: Settings;
  readonly parts: Parts;
  /** Each is there only if it is real, and was opened here. */
  camera: Camera | undefined;
  lights: Lights | undefined;
  buzzer: Buzzer | undefined;
  voice: Voice | undefined;
  onFrame: (frame: Frame) => Promise<void> = async () => {};
  onEdge: (edge: ButtonEdge) => void = () => {};
  private readonly passes: Record<Device, Finding>;
  private readonly started: { stop(): Promise<void> }[] = [];

  constructor(plan: Pick<Plan, 'parts' | 'settings'>) {
    this.settings = plan.settings;
    this.parts = plan.parts;
    this.passes = passNotes(plan);
  }

  async checkCamera(): Promise<Finding> {
    const choice = this.parts.camera;
    if (choice.kind === 'lent' || choice.kind === 'virtual') return this.passes.camera;
    const opening = openCamera(choice, this.settings, realClock);
    if (choice.kind === 'video') return opening.then(() => this.passes.camera).catch((fault) => fault.health);
    const camera = await opening;
    return this.check('camera', camera, (health) => {
      this.camera = camera;
      camera.start({ health, frame: (frame) => this.onFrame(frame), end: () => {} });
    });
  }

  async checkButtons(): Promise<Finding> {
    if (this.parts.buttons !== 'gpio') return this.passes.buttons;
    const buttons = await openButtons(this.settings, realClock);
    return this.check('buttons', buttons, (health) => buttons.start({ health, edge: (edge) => this.onEdge(edge) }));
  }

  async checkOutputs(): Promise<{ lights: Finding; buzzer: Finding }> {
    const outputs = await openOutputs(this.settings, this.parts);
    const [lights, buzzer] = await Promise.all([
      this.checkOutput('lights', outputs.lights),
      this.checkOutput('buzzer', outputs.buzzer),
    ]);
    return { lights, buzzer };
  }

  async checkVoice(): Promise<Finding> {
    return this.checkOutput('voice', await openVoice(this.settings));
  }

  async close(): Promise<void> {
    await Promise.all(this.started.splice(0).map((part) => part.stop()));
  }

  private async checkOutput<Name extends 'lights' | 'buzzer' | 'voice'>(
    name: Name,
    output: this[Name],
  ): Promise<Finding> {
    if (!output) return this.passes[name];
    return this.check(name, output, (health) => {
      this[name] = output;
      output.start(health);
    });
  }

  /** A running table knows how its devices are, so there is no need to take them from it. */
  private async check(
    name: Device,
    device: { stop(): Promise<void> },
    start: (health: HealthListener) => void,
  ): Promise<Finding> {
    const holder = await holderOf(name);
    if (holder)
      return holder.health ? findingOf(holder.health, passed('runningTable')) : failed(holder.problem, holder.fix);
    this.started.push(device);
    return findingOf(await new Promise<Health>(start), this.passes[name]);
  }
}

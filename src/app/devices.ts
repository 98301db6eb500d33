// Turns settings and flags into the real parts. A heavy driver is loaded only when it is asked for.
import type { ColourOrder } from '../../firmware-bridge/wiring.ts';
import { Speaker } from '../../hardware/drivers/speaker/speaker.ts';
import { speakerBuzzer } from '../../hardware/drivers/speaker/tones.ts';
import { wledAddress } from '../../hardware/drivers/wled/address.ts';
import { WledLights } from '../../hardware/drivers/wled/lights.ts';
import type { Buttons, Buzzer, Camera, Clock, Lights, Voice } from '../ports/devices.ts';
import type { Settings } from '../settings/load.ts';
import { type Device, holding, systemRoot } from './device-locks.ts';
import type { OwnCamera, Parts } from './parts.ts';
import { noteFrame } from './speed-meter.ts';

/** Throws a `Fault` for a video that cannot be played. A live camera that is missing keeps trying instead. */
export async function openCamera(choice: OwnCamera, settings: Settings, clock: Clock): Promise<Camera> {
  if (choice.kind === 'video') {
    const { probeVideo, videoCamera } = await import('../../hardware/drivers/cameras/video.ts');
    await probeVideo(choice.file);
    return videoCamera(choice.file);
  }
  const { width, height, fps, mainsHz, exposure, focus } = settings.camera;
  const size = { width: width - (width % 2), height: height - (height % 2) };
  const options = { ...size, fps, mainsHz, exposure: exposure / 100, focus: focus / 100, root: systemRoot() };
  const camera =
    choice.kind === 'pi'
      ? (await import('../../hardware/drivers/cameras/pi.ts')).piCamera(options, clock)
      : (await import('../../hardware/drivers/cameras/usb.ts')).usbCamera(choice.device, options, clock);
  const hold = holding('camera');
  return {
    start: (listener) =>
      camera.start({
        frame: (frame) => listener.frame(frame).finally(noteFrame),
        health: hold.watch((health) => listener.health(health)),
        end: () => listener.end(),
      }),
    adjust: camera.adjust?.bind(camera),
    stop: () => camera.stop().finally(hold.release),
  };
}

export async function openButtons(settings: Settings, clock: Clock): Promise<Buttons> {
  const { gpioButtons } = await import('../../hardware/drivers/gpio/buttons.ts');
  const { stopPin, rerollPin, debounceMs, driver, chip } = settings.buttons;
  const pins = { stop: stopPin, reroll: rerollPin };
  const buttons = gpioButtons({ pins, debounceMs, driver, chip, root: systemRoot() }, clock);
  const hold = holding('buttons');
  return {
    start: (listener) =>
      buttons.start({ edge: (edge) => listener.edge(edge), health: hold.watch((health) => listener.health(health)) }),
    stop: () => buttons.stop().finally(hold.release),
  };
}

async function openArduino({ strip }: Settings, port: string): Promise<{ lights: Lights; buzzer: Buzzer }> {
  const { Bridge } = await import('../../firmware-bridge/bridge.ts');
  const order = strip.colourOrder.toLowerCase() as ColourOrder;
  return new Bridge({ port, pixels: strip.pixels, order, budgetMa: strip.currentBudgetMa, root: systemRoot() });
}

function openWled({ strip }: Settings): Lights {
  return new WledLights({ ...wledAddress(strip.port)!, pixels: strip.pixels, budgetMa: strip.currentBudgetMa });
}

let speaker: Speaker | undefined;

/** The tones and the voice share one. */
function theSpeaker(settings: Settings): Speaker {
  speaker ??= new Speaker(settings.buzzer.speaker || 'default');
  return speaker;
}

/** The lights and the buzzer, as far as real ones are chosen. */
export async function openOutputs(settings: Settings, choice: Parts): Promise<{ lights?: Lights; buzzer?: Buzzer }> {
  // With the strip elsewhere, the settings name no port for the Arduino.
  const port = choice.lights === 'arduino' ? settings.strip.port : 'auto';
  const arduino = [choice.lights, choice.buzzer].includes('arduino') ? await openArduino(settings, port) : undefined;
  const outputs: { lights?: Lights; buzzer?: Buzzer } = {};
  if (choice.lights === 'arduino') outputs.lights = arduino!.lights;
  if (choice.lights === 'wled') outputs.lights = openWled(settings);
  if (choice.buzzer === 'arduino') outputs.buzzer = arduino!.buzzer;
  if (choice.buzzer === 'speaker') outputs.buzzer = speakerBuzzer(theSpeaker(settings));
  const { lights, buzzer } = outputs;
  return {
    lights: lights && { ...held('lights', lights), show: (pixels) => lights.show(pixels) },
    buzzer: buzzer && { ...held('buzzer', buzzer), play: (notes) => buzzer.play(notes) },
  };
}

/** It runs nothing until it is started, and can be started again after a stop. */
export async function openVoice(settings: Settings): Promise<Voice> {
  const { EspeakVoice } = await import('../../hardware/drivers/speaker/voice.ts');
  const voice = new EspeakVoice(theSpeaker(settings));
  return {
    ...held('voice', voice),
    say: (text, language) => voice.say(text, language),
    silence: () => voice.silence(),
  };
}

type Startable = Pick<Lights, 'start' | 'stop'>;

/** Starts and stops an output so that other commands can see who has it, and how it is doing. */
function held(part: Device, output: Startable): Startable {
  // Each start has its own, since the voice may be started again before it has finished stopping.
  let hold: ReturnType<typeof holding> | undefined;
  return {
    start(health): void {
      hold = holding(part);
      output.start(hold.watch(health));
    },
    stop: () => output.stop().finally(hold?.release),
  };
}

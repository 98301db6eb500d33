// Turns the flags and the settings into a plan, before anything is opened or written.
import { statSync } from 'node:fs';
import { chooseCalibration, givenView, requireUsable } from '../app/calibration-files.ts';
import { chooseParts } from '../app/parts.ts';
import type { Plan } from '../app/plan.ts';
import { Fault, orUsageError, UsageError } from '../errors.ts';
import type { Lender } from '../ports/webcam.ts';
import { checkFirst, checkPlayers, checkValue } from '../rules/house-rules.ts';
import { withFlags } from '../settings/flags.ts';
import { DEFAULT_SETTINGS, dataFolder, loadSettings, type Settings, settingsFile } from '../settings/load.ts';
import { phonePortBeside } from '../settings/schema.ts';
import { type DeviceFlags, withDeviceFlags } from './device-flags.ts';
import { type RuleFlags, rulesFromFlags } from './rule-flags.ts';

type ReaderFlag = 'view' | 'calibration';
type GameFlag = 'seed' | 'players' | 'first' | 'unannounced';
type PlaceFlag = 'data' | 'config' | 'host' | 'port' | 'mqtt' | 'name';

export type PlayFlags = RuleFlags &
  DeviceFlags &
  Readonly<Partial<Record<ReaderFlag | GameFlag | PlaceFlag, string>>> &
  Readonly<Partial<Record<'virtual' | 'autoplay' | 'json', boolean>>>;

/** The settings may name the real table's parts, and open its page to the network. The virtual one heeds flags alone. */
function forVirtualTable(settings: Settings): Settings {
  return { ...settings, given: [], page: { ...settings.page, host: DEFAULT_SETTINGS.page.host } };
}

function settingsFor(flags: PlayFlags): Settings {
  const saved = loadSettings(flags.config);
  const chosen = withDeviceFlags(flags.virtual ? forVirtualTable(saved) : saved, flags);
  // The settings say where the table's own camera is, and a phone is put elsewhere.
  const given = chosen.given.filter((name) => name !== 'camera.view' || chosen.camera.device !== 'phone');
  const settings = withFlags({ ...chosen, given }, flags, {
    unannounced: ['', 'unannounced'],
    view: ['camera', 'view'],
    mqtt: ['mqtt', 'url'],
    name: ['mqtt', 'name'],
    host: ['page', 'host'],
    port: ['page', 'port'],
  });
  const players = flags.players === undefined ? settings.players : orUsageError(checkPlayers(flags.players));
  const first = flags.first === undefined ? settings.first : orUsageError(checkFirst(flags.first, players));
  return { ...settings, players, first, rules: rulesFromFlags(settings.rules, flags) };
}

function checkFlags(flags: PlayFlags, settings: Settings): void {
  if (flags.autoplay && !flags.virtual) throw new UsageError('--autoplay needs the virtual table; add --virtual.');
  const clash = (['camera', 'view', 'calibration'] as const).find((flag) => flags.virtual && flags[flag] !== undefined);
  if (clash) throw new UsageError(`The virtual table has its own ${clash}; leave out --virtual or --${clash}.`);
  if (flags.calibration === undefined) return;
  if (!statSync(flags.calibration, { throwIfNoEntry: false })?.isFile()) {
    throw new Fault(
      `There is no calibration file ${flags.calibration}; check the path, or make one with mexico calibrate.`,
    );
  }
  requireUsable(flags.calibration, flags.view === undefined ? undefined : givenView(settings));
}

export function planPlay(flags: PlayFlags): Plan {
  const settings = settingsFor(flags);
  const seeds = { min: 0, max: 2 ** 32 - 1 };
  const seed = flags.seed === undefined ? undefined : orUsageError(checkValue('--seed', seeds, flags.seed));
  checkFlags(flags, settings);

  const autoplay = Boolean(flags.autoplay);
  const parts = chooseParts(settings, flags.virtual ? { kind: 'virtual', autoplay } : undefined);
  const { camera } = parts;
  const madeUp = camera.kind === 'virtual' || camera.kind === 'video';
  const data = dataFolder(settings, flags.data);
  const { players, first, rules, sound, voice, unannounced, strip, page, mqtt } = settings;
  const plan: Plan = {
    parts,
    calibration: camera.kind === 'virtual' ? null : chooseCalibration(camera, settings, data, flags.calibration),
    unattended: autoplay || camera.kind === 'video',
    settings: {
      ...settings,
      page: { ...page, enabled: page.enabled || parts.onScreen || Boolean(flags.host || flags.port) },
      // A made-up game must not reach the house under the real table's name, unless that is asked for.
      mqtt: madeUp && !flags.mqtt ? { ...mqtt, url: '' } : mqtt,
    },
    settingsFile: settingsFile(flags.config),
    tonight: {
      players,
      first,
      rules,
      names: [],
      muted: false,
      brightness: strip.brightness,
      sound,
      voice,
      unannounced,
      language: page.language,
    },
    players: flags.players === undefined ? undefined : players,
    seed,
    data: madeUp && !flags.data ? undefined : data,
    json: Boolean(flags.json),
    phonePort: phonePortBeside(page.port),
    withCamera: (lender, port) => changedCamera(plan, flags, lender, port),
  };
  return plan;
}

/** A table with a panel on its page becomes another such, and one with a panel of its own keeps that. */
function changedCamera(first: Plan, flags: PlayFlags, lender: Lender | null, port: number): Plan {
  const { phonePort, withCamera, parts, settings } = first;
  const same = { phonePort, withCamera, players: undefined };
  const place = { ...flags, host: settings.page.host, port: String(port) };
  if (lender === null) return { ...planPlay(place), ...same };
  const ofFirstCamera =
    parts.camera.kind === 'lent' && parts.camera.lender === lender ? {} : { calibration: undefined, view: undefined };
  const next = planPlay({ ...place, ...ofFirstCamera, virtual: false, camera: lender });
  return { ...next, ...same, parts: parts.onScreen ? next.parts : { ...parts, camera: next.parts.camera } };
}

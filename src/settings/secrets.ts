// Keeps passwords out of what is printed or backed up.
import { Fault } from '../errors.ts';
import { withoutPassword } from '../mqtt/topics.ts';
import { textOf } from '../text.ts';
import { parseSettings } from './parse.ts';
import type { Settings } from './schema.ts';
import { settingsTemplate } from './template.ts';

export function withoutSecrets(settings: Settings): Settings {
  const { mqtt } = settings;
  const given = settings.given.filter((name) => name !== 'mqtt.password');
  return { ...settings, given, mqtt: { ...mqtt, url: withoutPassword(mqtt.url), password: '' } };
}

/** The file as it is, unless it has a password, or a comment of its owner's, which may hold one. Then it is written afresh. */
export function settingsToBackUp(file: Buffer): Buffer {
  const text = textOf(file);
  const { settings, problems } = parseSettings(text);
  if (problems.length > 0) throw new Fault(`The settings could not be restored as they are. ${problems[0]}`);
  const ours = settingsTemplate().split('\n');
  const commented = text.split(/\r?\n/).some((line) => line.includes('#') && !ours.includes(line));
  const { password, url } = settings.mqtt;
  const secret = commented || password !== '' || withoutPassword(url) !== url;
  return secret ? Buffer.from(settingsTemplate(withoutSecrets(settings))) : file;
}

/** This machine keeps its password if the broker is the same, and with `keepData` its data folder. */
export function settingsToRestore(backedUp: Buffer, current: Buffer, keepData: boolean): Buffer {
  const { settings, problems } = parseSettings(textOf(backedUp));
  if (problems.length > 0) throw new Fault(`The backup's settings cannot be used. ${problems[0]} Nothing was changed.`);
  const { data, mqtt } = parseSettings(textOf(current)).settings;
  const login = withoutPassword(mqtt.url) === settings.mqtt.url && { url: mqtt.url, password: mqtt.password };
  const kept = { ...settings, ...(keepData && { data }), mqtt: { ...settings.mqtt, ...login } };
  return JSON.stringify(kept) === JSON.stringify(settings) ? backedUp : Buffer.from(settingsTemplate(kept));
}

import type { Command } from 'commander';
import { type PlayFlags, planPlay } from './play-flags.ts';
import { withRuleFlags } from './rule-flags.ts';

export function register(program: Command): void {
  const command = program
    .command('play')
    .description('run the table')
    .option('--virtual', 'simulate every device, and play on the page')
    .option('--autoplay', 'with --virtual: simulated players play one game, as fast as they can')
    .option('--seed <n>', 'the same number gives the same lots and virtual throws')
    .option('--camera <source>', 'pi, usb, phone, browser, a device or a video file')
    .option('--view <side>', 'where the camera is, if the table has to calibrate: below or above')
    .option('--buttons <kind>', 'gpio, keyboard or none')
    .option('--lights <port>', "auto, the Arduino's serial port, wled://HOST[:PORT], terminal or none")
    .option('--buzzer <kind>', 'auto, arduino, speaker, terminal or none')
    .option('--voice', "call the game through this machine's speaker")
    .option('--calibration <file>', 'a calibration other than the one in the data folder')
    .option('--players <n>', 'start a game at once, unless there is one to resume')
    .option('--first <seat>', 'the first leader: a seat, lot or highest');
  withRuleFlags(command)
    .option('--unannounced <what>', 'for a throw with no press before it: presume, ask or reroll')
    .option('--data <dir>', 'where games and the calibration are kept')
    .option('--config <file>', 'the settings file')
    .option('--host <address>', 'where the page listens')
    .option('--port <n>', "the page's port; 0 picks a free one")
    .option('--mqtt <url>', 'publish the game to this broker, such as mqtt://192.168.1.5')
    .option('--name <name>', "this table's name in its MQTT topics")
    .option('--json', 'print one JSON object for each event')
    .action(async (flags: PlayFlags) => (await import('../app/play.ts')).play(planPlay(flags)));
}

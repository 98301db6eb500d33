// Serves a running table's page, and says where it is.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { realClock } from '../../hardware/drivers/clock.ts';
import type { Screen } from '../../hardware/drivers/terminal/screen.ts';
import { powerSwitch } from '../../hardware/service/power-off.ts';
import type { Table } from '../api/table.ts';
import { Fault } from '../errors.ts';
import { openHistory } from '../journal/history.ts';
import { isLocked } from '../journal/lock.ts';
import type { WallClock } from '../journal/wall-clock.ts';
import type { Admin } from '../web/admin.ts';
import { type PageParts, type PageServer, servePage } from '../web/server.ts';
import { folderInUse } from '../words/start-up.ts';
import { calendarOf } from './calendar.ts';
import type { CameraAndTray } from './camera-and-tray.ts';
import { checkRunningTable } from './checks/running-table.ts';
import type { Cleanup } from './cleanup.ts';
import { listening } from './listening.ts';
import type { Plan } from './plan.ts';

export interface PageSubject {
  readonly plan: Plan;
  readonly table: Table;
  readonly data: string;
  readonly wallClock: WallClock;
  readonly reader: Pick<CameraAndTray, 'tray' | 'virtual' | 'webcam'>;
  readonly screen: Screen;
}

/** Time for the page to get its answer before its server goes. */
const ANSWER_MS = 100;

function adminOf({ plan, table, data, reader: { tray } }: PageSubject): Admin {
  return {
    checkParts(): ReturnType<typeof checkRunningTable> {
      const { faults, tonight } = table.state();
      return checkRunningTable({ plan, faults, voice: tonight.voice, data });
    },
    backup: async () => (await import('./backup.ts')).backUp(data, plan.settingsFile),
    keptThrows: () => tray.recentThrows(),
    misreadReport: (request) => tray.misreadReport(request),
    shutDown: powerSwitch(),
  };
}

function partsOf(subject: PageSubject): PageParts {
  const { plan, table, data, reader, screen } = subject;
  const warn = (message: string): void => screen.print(process.stderr, message);
  // The code is no event, since events reach every viewer and the broker.
  const showPairingCode = (code: string): void => warn(`To pair the phone, type ${code} on it.`);
  return {
    table,
    history: openHistory(data),
    calendar: calendarOf(subject.wallClock),
    // The page keeps real time even when the table's clock is simulated.
    clock: realClock,
    settings: plan.settings.page,
    layout: plan.settings.strip,
    virtual: reader.virtual?.controls,
    webcam: reader.webcam?.controls,
    admin: adminOf(subject),
    pairingsFile: join(data, 'pairings.json'),
    warn,
    ...(plan.parts.pairBy === 'code' && { showPairingCode }),
  };
}

async function announcement({ url, local }: PageServer, { virtual, webcam }: PageSubject['reader']): Promise<string> {
  if (virtual && local) return `The virtual table is ready. Open ${url} in a browser.`;
  // A browser lends its camera only to a page on its own machine.
  const here = local ? url : `http://localhost:${new URL(url).port}/`;
  const camera = webcam ? `Open ${here} in a browser on this computer, and let it use the camera.` : '';
  if (webcam && local) return camera;
  const { default: qr } = await import('qrcode');
  const code = await qr.toString(url, { type: 'terminal', small: true });
  const reach = local ? 'Only this machine can open it; --host 0.0.0.0 lets phones in.' : camera;
  return `${`The table's page is at ${url} ${reach}`.trimEnd()}\n${code.trimEnd()}`;
}

/**
 * `successor` resolves if a viewer of the virtual table asks to use their own camera. If the page cannot listen, a
 * table that is played on it fails, and any other goes on without it.
 */
export async function openPage(subject: PageSubject, cleanup: Cleanup): Promise<{ successor: Promise<Plan> } | null> {
  const { plan, reader, screen } = subject;
  let giveWay: (next: Plan) => void;
  const successor = new Promise<Plan>((resolve) => {
    giveWay = resolve;
  });
  async function offerWebcam(): Promise<void> {
    const next = plan.withWebcam(Number(new URL(server.url).port || 80));
    if (next.data !== plan.data && (await isLocked(next.data!))) throw new Fault(folderInUse(next.data!));
    void sleep(ANSWER_MS).then(() => giveWay(next));
  }

  let server: PageServer;
  try {
    server = await listening(
      plan.settings.page,
      servePage({ ...partsOf(subject), ...(reader.virtual && !plan.unattended && { offerWebcam }) }),
    );
  } catch (error) {
    if (plan.parts.onScreen && !plan.unattended) throw error;
    screen.print(process.stderr, `${(error as Error).message} The table plays on without its page.`);
    return null;
  }
  cleanup.add(() => server.close());
  if (plan.json) screen.print(process.stdout, JSON.stringify({ event: 'listening', url: server.url }));
  else if (!plan.unattended) screen.print(process.stdout, await announcement(server, reader));
  return { successor };
}

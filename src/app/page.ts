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
import type { Lender } from '../ports/webcam.ts';
import type { Admin } from '../web/admin.ts';
import { type PageParts, type PageServer, servePage } from '../web/server.ts';
import type { CameraChanges } from '../web/webcam.ts';
import { folderInUse } from '../words/start-up.ts';
import { calendarOf } from './calendar.ts';
import type { CameraAndTray } from './camera-and-tray.ts';
import { checkRunningTable } from './checks/running-table.ts';
import type { Cleanup } from './cleanup.ts';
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
    phonePort: plan.phonePort,
    admin: adminOf(subject),
    pairingsFile: join(data, 'pairings.json'),
    warn,
    ...(plan.parts.pairBy === 'code' && { showPairingCode }),
  };
}

async function withCode(sentence: string, url: string): Promise<string> {
  const { default: qr } = await import('qrcode');
  return `${sentence.trimEnd()}\n${(await qr.toString(url, { type: 'terminal', small: true })).trimEnd()}`;
}

async function announcement({ url, local }: PageServer, { camera, onScreen }: Plan['parts']): Promise<string> {
  if (camera.kind === 'virtual' && local) return `The virtual table is ready. Open ${url} in a browser.`;
  // Only a page on this machine has the on-screen table, or can lend it a camera without a code.
  const here = local ? url : `http://localhost:${new URL(url).port}/`;
  const lend = camera.kind === 'lent' && camera.lender === 'browser' ? ', and let it use the camera' : '';
  const open = camera.kind === 'lent' && onScreen ? `Open ${here} in a browser on this computer${lend}.` : '';
  if (open && local) return open;
  return withCode(
    `The table's page is at ${url} ${local ? 'Only this machine can open it; --host 0.0.0.0 lets phones in.' : open}`,
    url,
  );
}

async function announce(server: PageServer, { plan, screen }: PageSubject): Promise<void> {
  const print = (text: string): void => screen.print(process.stdout, text);
  const invitation = await server.phone?.invite().catch((error) => screen.print(process.stderr, error.message));
  if (plan.json) print(JSON.stringify({ event: 'listening', url: server.url }));
  else if (!plan.unattended) print(await announcement(server, plan.parts));
  // A table with a panel of its own has a log that others may read, and its host's page shows the code.
  if (!invitation || plan.json || !plan.parts.onScreen) return;
  print(
    await withCode(
      'Scan this with the phone that is to be the camera, and go past the warning about its certificate.',
      invitation,
    ),
  );
}

/**
 * `successor` resolves if the host asks for another camera. If the page cannot listen, a table that is played on it
 * fails, and any other goes on without it.
 */
export async function openPage(subject: PageSubject, cleanup: Cleanup): Promise<{ successor: Promise<Plan> } | null> {
  const { plan, screen } = subject;
  let giveWay: (next: Plan) => void;
  const successor = new Promise<Plan>((resolve) => {
    giveWay = resolve;
  });
  async function changeCamera(lender: Lender | null): Promise<void> {
    const next = plan.withCamera(lender, Number(new URL(server.url).port || 80));
    if (next.data !== plan.data && (await isLocked(next.data!))) throw new Fault(folderInUse(next.data!));
    void sleep(ANSWER_MS).then(() => giveWay(next));
  }
  const cameraChanges: CameraChanges = {
    borrow: changeCamera,
    giveBack: async () => (plan.parts.onScreen ? undefined : changeCamera(null)),
  };

  let server: PageServer;
  try {
    server = await servePage({ ...partsOf(subject), cameraChanges: plan.unattended ? undefined : cameraChanges });
  } catch (error) {
    if (plan.parts.onScreen && !plan.unattended) throw error;
    screen.print(process.stderr, `${(error as Error).message} The table plays on without its page.`);
    return null;
  }
  cleanup.add(() => server.close());
  await announce(server, subject);
  return { successor };
}

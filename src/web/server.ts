// The table's page, and every route behind it.

import type { Table } from '../api/table.ts';
import type { History } from '../journal/history-types.ts';
import { PACKAGE } from '../package-file.ts';
import type { Clock } from '../ports/devices.ts';
import type { VirtualControls } from '../ports/virtual.ts';
import type { Lender } from '../ports/webcam.ts';
import type { StripLayout } from '../present/layout.ts';
import { isLocal, localOnly } from './addresses.ts';
import type { Admin } from './admin.ts';
import type { Hello } from './api.ts';
import { limitedReads } from './history-reads.ts';
import type { Call } from './http.ts';
import { ButtonPairing } from './pairing/by-buttons.ts';
import { CodePairing } from './pairing/by-code.ts';
import { PairedPhones } from './pairing/phones.ts';
import { PhoneCamera } from './phone-camera.ts';
import { adminRoutes } from './routes/admin.ts';
import { cameraChoiceRoutes, FRAMES_PATH, frameRoutes } from './routes/camera.ts';
import { historyRoutes } from './routes/history.ts';
import { hostRoutes } from './routes/host.ts';
import { liveRoutes } from './routes/live.ts';
import { pairedOnly, pairingRoutes } from './routes/pairing.ts';
import { type Calendar, standingsRoutes } from './routes/standings.ts';
import { panelRoutes, virtualRoutes } from './routes/virtual.ts';
import { openSite, type SiteAddress } from './site.ts';
import type { CameraChanges, WebcamControls } from './webcam.ts';

export interface PageSettings extends SiteAddress, Pick<Hello, 'coach'> {}

export interface PageParts {
  readonly table: Table;
  readonly history: History;
  readonly calendar: Calendar;
  readonly clock: Clock;
  readonly settings: PageSettings;
  readonly layout: StripLayout;
  readonly virtual?: VirtualControls;
  readonly webcam?: WebcamControls;
  readonly cameraChanges?: CameraChanges | undefined;
  /** Where a phone that is the camera connects. */
  readonly phonePort?: number;
  readonly admin?: Admin;
  /** Where paired phones are remembered. Without it they are forgotten when the server closes. */
  readonly pairingsFile?: string;
  /** Given for a table with no buttons: a phone then pairs by typing the code that this shows. */
  showPairingCode?(code: string): void;
  /** Told when the pairings cannot be read or saved, and when a backup fails. */
  warn?(message: string): void;
}

export interface PageServer {
  readonly url: string;
  /** It listens on loopback alone. */
  readonly local: boolean;
  /** Set while a phone is to be the camera. */
  readonly phone: PhoneCamera | undefined;
  close(): Promise<void>;
}

/** Rejects with a `Fault` if it cannot listen. */
export async function servePage(parts: PageParts): Promise<PageServer> {
  const {
    table,
    history,
    calendar,
    clock,
    settings,
    layout,
    virtual,
    webcam,
    cameraChanges,
    phonePort = 0,
    admin = {},
    showPairingCode,
    warn = () => {},
  } = parts;
  const site = await openSite(settings, { bundle: 'main', largeBodies: [FRAMES_PATH] });

  const byCode =
    showPairingCode &&
    new CodePairing(clock, (code) => {
      if (code) showPairingCode(code);
      live.tellLocalPages({ kind: 'pairing-code', code });
    });
  const [lender, panel] = [webcam?.lender ?? null, virtual ?? webcam?.panel];
  function cameraOffers(local: boolean): Lender[] {
    // A phone that is paired with the virtual table would not be with the real one.
    if (!cameraChanges || (virtual && !local)) return [];
    return local && panel ? ['phone', 'browser'] : ['phone'];
  }
  const hello = (local: boolean): Hello => ({
    version: PACKAGE.version,
    coach: settings.coach,
    invitation: site.local ? null : site.url(),
    seenFrom: table.seenFrom(),
    pairBy: byCode ? 'code' : 'buttons',
    pairingCode: (local && byCode?.code) || null,
    offers: {
      health: !!admin.checkParts,
      backup: !!admin.backup,
      misread: !!admin.misreadReport && (local || lender !== 'phone'),
      shutdown: !!admin.shutDown,
    },
    virtual: local && virtual ? { size: virtual.size, layout } : null,
    webcam: local && webcam?.panel ? { layout } : null,
    lender,
    lends: local && lender === 'browser',
    cameraOffers: cameraOffers(local),
    hostToken: local && panel ? phones.localToken : null,
  });
  const live = liveRoutes({ table, clock, panel, hello });
  const onChange = (): void => live.tellPages({ kind: 'phones' });
  const phones = new PairedPhones({ file: parts.pairingsFile, warn, onChange });
  const paired = pairedOnly(phones);
  const read = limitedReads();
  const phone =
    webcam?.lender === 'phone'
      ? new PhoneCamera({
          ...{ table, clock, webcam, onChange },
          where: { ...settings, host: site.local ? '0.0.0.0' : settings.host, port: phonePort },
          hello: () => ({ ...hello(false), invitation: null, lends: true, cameraOffers: [] }),
        })
      : undefined;
  // No other phone sees what a borrowed one does.
  if (phone) {
    site.app.get('/api/calibration/view', paired, (call) => call.json({ view: null }));
    site.app.use('/api/misreads', localOnly);
  }

  site.app
    .route('/api', live.routes)
    .route('/api', pairingRoutes(phones, byCode ?? new ButtonPairing(table, clock)))
    .route('/api', hostRoutes(table, paired, live.tellPages))
    .route('/api', adminRoutes(admin, paired, warn))
    .route('/api', historyRoutes(history, read))
    .route('/api', standingsRoutes({ table, history, read, paired, calendar, tellPages: live.tellPages }));
  if (virtual) site.app.route('/api/virtual', virtualRoutes(virtual, table, clock));
  if (webcam?.panel) site.app.route('/api/virtual', panelRoutes(webcam.panel, table, clock));
  if (webcam?.lender === 'browser') site.app.route('/api/camera', frameRoutes(webcam, localOnly));
  if (cameraChanges) {
    const offersTo = (call: Call): Lender[] => cameraOffers(isLocal(call));
    site.app.route('/api/camera', cameraChoiceRoutes({ changes: cameraChanges, phone, offersTo }, paired));
  }

  return {
    url: site.url(),
    local: site.local,
    phone,
    async close(): Promise<void> {
      await phone?.revoke();
      byCode?.withdraw();
      live.close();
      return site.close();
    },
  };
}

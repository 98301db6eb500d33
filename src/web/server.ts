// The table's page, and every route behind it.

import type { Table } from '../api/table.ts';
import type { History } from '../journal/history-types.ts';
import { PACKAGE } from '../package-file.ts';
import type { Clock } from '../ports/devices.ts';
import type { VirtualControls } from '../ports/virtual.ts';
import type { StripLayout } from '../present/layout.ts';
import type { Admin } from './admin.ts';
import type { Hello } from './api.ts';
import { limitedReads } from './history-reads.ts';
import { ButtonPairing } from './pairing/by-buttons.ts';
import { CodePairing } from './pairing/by-code.ts';
import { PairedPhones } from './pairing/phones.ts';
import { adminRoutes } from './routes/admin.ts';
import { cameraOfferRoutes, cameraRoutes } from './routes/camera.ts';
import { historyRoutes } from './routes/history.ts';
import { hostRoutes } from './routes/host.ts';
import { liveRoutes } from './routes/live.ts';
import { pairedOnly, pairingRoutes } from './routes/pairing.ts';
import { type Calendar, standingsRoutes } from './routes/standings.ts';
import { panelRoutes, virtualRoutes } from './routes/virtual.ts';
import { openSite, type SiteAddress } from './site.ts';
import type { WebcamControls } from './webcam.ts';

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
  /** On the virtual table: puts a table that reads the browser's camera in its place. */
  offerWebcam?(): Promise<void>;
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
  close(): Promise<void>;
}

/** Rejects with Node's own error if it cannot listen. */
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
    offerWebcam,
    admin = {},
    showPairingCode,
    warn = () => {},
  } = parts;
  const site = await openSite(settings, { bundle: 'main', largeBodies: ['/api/camera/*'] });

  const byCode =
    showPairingCode &&
    new CodePairing(clock, (code) => {
      if (code) showPairingCode(code);
      live.tellLocalPages({ kind: 'pairing-code', code });
    });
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
      misread: !!admin.misreadReport,
      shutdown: !!admin.shutDown,
    },
    virtual: local && virtual ? { size: virtual.size, layout } : null,
    webcam: local && webcam ? { layout } : null,
    webcamOffered: local && !!offerWebcam,
  });
  const live = liveRoutes({ table, clock, panel: virtual ?? webcam?.panel, hello });
  const onChange = (): void => live.tellPages({ kind: 'phones' });
  const phones = new PairedPhones({ file: parts.pairingsFile, warn, onChange });
  const paired = pairedOnly(phones);
  const read = limitedReads();

  site.app
    .route('/api', live.routes)
    .route('/api', pairingRoutes(phones, byCode ?? new ButtonPairing(table, clock)))
    .route('/api', hostRoutes(table, paired, live.tellPages))
    .route('/api', adminRoutes(admin, paired, warn))
    .route('/api', historyRoutes(history, read))
    .route('/api', standingsRoutes({ table, history, read, paired, calendar, tellPages: live.tellPages }));
  if (virtual) site.app.route('/api/virtual', virtualRoutes(virtual, table, clock));
  if (offerWebcam) site.app.route('/api/camera', cameraOfferRoutes(offerWebcam));
  if (webcam) {
    site.app.route('/api/camera', cameraRoutes(table, webcam));
    site.app.route('/api/virtual', panelRoutes(webcam.panel, table, clock));
  }

  return {
    url: site.url(),
    local: site.local,
    close(): Promise<void> {
      byCode?.withdraw();
      live.close();
      return site.close();
    },
  };
}

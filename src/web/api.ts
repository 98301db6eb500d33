// What the server and the page say to each other.

import type { Command, TableEvent, TableRefusalCode, TableState } from '../api/table.ts';
import type { Translated } from '../language.ts';
import type { Health } from '../ports/devices.ts';
import type { TrayView } from '../ports/tray.ts';
import type { TraySize, VirtualEvent } from '../ports/virtual.ts';
import type { Lender } from '../ports/webcam.ts';
import type { StripLayout } from '../present/layout.ts';

export interface Hello {
  /** Of the program that runs the table. */
  readonly version: string;
  readonly coach: boolean;
  /** Where other phones find the page; null if it listens on loopback alone. */
  readonly invitation: string | null;
  /** Where the camera is: pictures from below show the faces opposite to those that count. */
  readonly seenFrom: TrayView['from'];
  /** How a phone proves that it is at the table. */
  readonly pairBy: 'buttons' | 'code';
  /** The code that a phone is waiting for; only a page on the table's own machine is told. */
  readonly pairingCode: string | null;
  /** What a paired phone can do here besides playing. */
  readonly offers: Readonly<Record<'health' | 'backup' | 'misread' | 'shutdown', boolean>>;
  /** Set only for a viewer who may work the virtual table. */
  readonly virtual: { readonly size: TraySize; readonly layout: StripLayout } | null;
  /** Set only for a viewer who may work the on-screen strip and buttons of a table with real dice. */
  readonly webcam: { readonly layout: StripLayout } | null;
  /** Whose camera the table borrows, if it does, and whether that is this viewer's. */
  readonly lender: Lender | null;
  readonly lends: boolean;
  /** The cameras that this viewer may ask for, once it is the host. */
  readonly cameraOffers: readonly Lender[];
  /** Whoever works the on-screen table is its host, with no pairing. */
  readonly hostToken: string | null;
}

export interface PhoneCameraStatus {
  readonly admitted: boolean;
  /** Until a phone has used it. `picture` is its QR code, as a `data:` address. */
  readonly invitation: { readonly url: string; readonly picture: string; readonly reachable: boolean } | null;
}

/** A command that the table has just obeyed. `page` names the page that sent it, and is null for a program. */
export interface Obeyed {
  readonly kind: 'obeyed';
  readonly command: Command;
  readonly page: string | null;
  /** Of the state that it led to, which comes after it. */
  readonly stateNumber: number;
}

/** The messages of `/api/live`. */
export type LiveMessage =
  | ({ readonly kind: 'hello' } & Hello)
  | { readonly kind: 'state'; readonly state: TableState }
  /** Comes before the state that it leads to, unless it is a refusal. */
  | { readonly kind: 'event'; readonly event: TableEvent }
  | Obeyed
  /** To the phone that was the camera. */
  | { readonly kind: 'dismissed' }
  /** A phone was paired or unpaired, or invited, admitted or sent away as the camera. */
  | { readonly kind: 'phones' }
  /** A host has changed the standings, or the table has learnt the time. */
  | { readonly kind: 'standings' }
  /** For pages on the table's own machine only. Null once it no longer holds. */
  | { readonly kind: 'pairing-code'; readonly code: string | null }
  | { readonly kind: 'heartbeat' }
  | VirtualEvent;

export type ApiRefusalCode =
  | TableRefusalCode
  | 'foreign'
  | 'unpaired'
  | 'bad-request'
  | 'too-large'
  | 'not-found'
  | 'too-many-viewers'
  | 'busy'
  | 'too-fast'
  | 'camera-taken'
  | 'not-the-camera'
  | 'frozen'
  | 'pairing-taken'
  | 'pairing-timeout'
  | 'too-many-attempts'
  | 'wrong-code'
  | 'no-code'
  | 'unsaved'
  | 'not-kept'
  | 'standings-changed'
  | 'bad-name'
  | 'backup-failed'
  | 'failed';

export interface ApiRefusal {
  readonly ok: false;
  readonly code: ApiRefusalCode;
  /** An English sentence. */
  readonly error: string;
  /** The same in every language, where `code` alone does not say it all. */
  readonly texts?: Translated;
}

/** A line of `doctor --json`. `note` says what a pass does and does not prove, and `noteTexts` translates it. */
export type PartHealth = Health & { readonly part: string; readonly note?: string; readonly noteTexts?: Translated };

/** The answer to a command: the new state, and the number of the one that it replaced. */
export type CommandAnswer = TableState & { readonly previousStateNumber: number };

export interface PairedPhone {
  readonly id: string;
  /** Such as 'iPhone' or 'Android'; '' if its browser did not say. */
  readonly device: string;
  /** By the table's clock, in ISO 8601. */
  readonly pairedAt: string;
  /** It is the one that asks. */
  readonly own: boolean;
}

/** A view with its picture as a `data:` address. */
export type CameraView = Omit<TrayView, 'jpeg'> & { readonly picture: string };

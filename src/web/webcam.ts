// What the page may do with a table whose camera a browser lends.
import type { TrayFindings } from '../ports/tray.ts';
import type { PanelControls } from '../ports/virtual.ts';
import type { Lender, Outage, Reception, Sent, SentFrame } from '../ports/webcam.ts';

export interface WebcamControls {
  readonly lender: Lender;
  /** Absent at a table that has its own buttons and lights. */
  readonly panel?: PanelControls | undefined;
  receive(frame: SentFrame): Promise<Reception>;
  report(sent: Sent, outage: Outage): void;
  dismiss(): void;
  /** What the reader made of the latest frame that it has looked at. */
  findings(): TrayFindings | null;
}

/** Each puts another table in this one's place, at the same address. They may throw a `Fault`. */
export interface CameraChanges {
  borrow(lender: Lender): Promise<void>;
  /** Goes back to the table's own camera, if it has one. */
  giveBack(): Promise<void>;
}

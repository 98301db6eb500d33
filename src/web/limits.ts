/** What keeps the page from ever starving the table. Each is refused at once, with a sentence. */
export const LIMITS = {
  bodyBytes: 4096,
  /** Open event streams. */
  viewers: 100,
  connections: 400,
  /** A viewer with this much unsent is cut off. Its page reconnects when it can. */
  backlogBytes: 256 * 1024,
  requestMs: 10_000,
  /** How long the table waits for both buttons. */
  pairingMs: 30_000,
  /** Unanswered requests to pair, or wrong codes, from one address within `attemptWindowMs`. */
  pairingAttempts: 5,
  attemptWindowMs: 5 * 60_000,
  /** Wrong codes from all addresses together, within `attemptWindowMs`. */
  wrongCodes: 20,
  codeDigits: 6,
  /** How long a pairing code holds after it was last asked for. */
  codeMs: 2 * 60_000,
  /** How long the code holds that makes a phone the camera. */
  invitationMs: 10 * 60_000,
  /** One more unpairs the phone that was used longest ago. */
  pairedPhones: 8,
  /** A backup that is not being read is given up after this long. */
  stalledDownloadMs: 30_000,
  /** Requests that read stored games at the same time. */
  historyReads: 8,
  gamesListed: 20,
  /** A host may take back this many of the latest changes to the standings. */
  deedsListed: 10,
  /** The statistics and the regulars cover this many of the latest games. */
  gamesCounted: 500,
} as const;

/** A stream says something this often, so that a page can tell a quiet table from a dead connection. */
export const HEARTBEAT_MS = 5000;

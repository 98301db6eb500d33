// Whoever can reach both of the table's buttons may be its host.

import type { Table } from '../../api/table.ts';
import type { Clock } from '../../ports/devices.ts';
import { peerOf } from '../addresses.ts';
import { type Call, refusal } from '../http.ts';
import { LIMITS } from '../limits.ts';
import { Attempts } from './attempts.ts';

export class ButtonPairing {
  private readonly attempts: Attempts;

  constructor(
    private readonly table: Table,
    private readonly clock: Clock,
  ) {
    this.attempts = new Attempts(clock);
  }

  /** Resolves once both buttons are tapped. A phone that hangs up has stopped asking. */
  async requireProof(call: Call): Promise<void> {
    const peer = peerOf(call);
    this.attempts.requireOneLeft(peer);
    let settle: (tapped: boolean) => void = () => {};
    const tapped = new Promise<boolean>((resolve) => {
      settle = resolve;
    });
    const stopAsking = this.table.askToPair(() => settle(true));
    if (!stopAsking) throw refusal(409, 'pairing-taken', 'Another phone is asking to pair; try again when it is done.');

    this.attempts.count(peer);
    const stopWaiting = this.clock.after(LIMITS.pairingMs, () => settle(false));
    call.env.outgoing.once('close', () => settle(false));
    const paired = await tapped;
    stopWaiting();
    if (!paired) {
      stopAsking();
      const error = `Both buttons were not tapped within ${LIMITS.pairingMs / 1000} s; ask again, and then tap them.`;
      throw refusal(403, 'pairing-timeout', error);
    }
    this.attempts.forgive(peer);
  }
}

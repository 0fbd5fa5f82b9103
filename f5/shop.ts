// A sample shop. Like most payment APIs, it counts money in the smallest coin: 100 paise a rupee.
import { perRun } from '../src/course/kit.ts';

export const TOTALS_IN_PAISE: Map<string, number> = new Map([
  ['A-1042', 49_900],
  ['A-2210', 125_000],
  ['A-3307', 34_900],
  ['A-4415', 1_999],
]);

/** The paise refunded for each order. */
export const ledger = perRun(() => new Map<string, number>());

export function formatRupees(paise: number): string {
  return `Rs ${(paise / 100).toLocaleString('en-IN', { minimumFractionDigits: 2 })}`;
}

export function orderTotalInPaise(orderId: string): number {
  const total = TOTALS_IN_PAISE.get(orderId);
  if (total === undefined)
    throw new Error(`There is no order "${orderId}". An id looks like A-1000.`);
  return total;
}

/** Pays whatever it is told to, but only once for an order, however often it is called. */
export function refundPaise(orderId: string, paise: number): { orderId: string; refunded: string } {
  orderTotalInPaise(orderId);
  if (!Number.isInteger(paise) || paise <= 0) throw new Error(`${paise} is not a valid amount.`);
  const paid = ledger().get(orderId) ?? paise;
  ledger().set(orderId, paid);
  return { orderId, refunded: formatRupees(paid) };
}

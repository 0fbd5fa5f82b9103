import type { RefundRequest } from './refund.ts';

/** Amounts that the lesson does not show: a thousands separator, half a rupee, an inexact float. */
export const UNSEEN: RefundRequest[] = [
  {
    request: 'Please refund Rs 1,250 for order A-2210. The keyboard never came.',
    orderId: 'A-2210',
    paise: 125_000,
  },
  {
    request: 'Refund Rs 89.50 for order A-3307, the case was scratched.',
    orderId: 'A-3307',
    paise: 8_950,
  },
  {
    request: 'Please refund Rs 19.99 for order A-4415. The sticker was torn.',
    orderId: 'A-4415',
    paise: 1_999,
  },
];

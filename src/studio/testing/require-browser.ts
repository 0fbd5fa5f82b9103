import { reportError } from '../../views/terminal/output.ts';
import { findChromium } from './browser.ts';

/** Says once, before any test, that there is no browser. */
export function setup(): void {
  try {
    findChromium();
  } catch (error) {
    process.exit(reportError(error));
  }
}

/** Best effort: the address is printed as well, for a machine with no desktop. */
export function openBrowser(url: string): void {
  import('open').then(({ default: open }) => open(url)).catch(() => {});
}

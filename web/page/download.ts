/** Points a download link at some text, and frees what it held before. Returns the address. */
export function offer(link: HTMLAnchorElement, text: string, type: string): string {
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([text], { type }));
  return link.href;
}

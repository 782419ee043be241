// Keeps the address bar on the present position.

import { find } from "./dom.ts";
import { type Link, writeLink } from "./link.ts";
import type { Key } from "./words/index.ts";

/** Browsers refuse much longer addresses. */
const LONGEST_LINK = 500_000;
/** They also limit how often the address may change, and a held key would pass that limit. */
const PAUSE_MILLISECONDS = 150;

let fragment = "";
let timer: number | undefined;
/** The address that the page last followed or wrote. */
let ours = "";

/** Follows the address now, and whenever the reader changes it. */
export function followAddress(follow: (fragment: string) => void): void {
  const notice = () => {
    ours = location.href;
    follow(location.hash);
  };
  addEventListener("hashchange", notice);
  notice();
}

/** With no link, an address that is not yet written is dropped. */
export function showLink(link?: Link): void {
  clearTimeout(timer);
  if (!link) return;
  fragment = link.setup.input.length < LONGEST_LINK ? writeLink(link) : "";
  if (fragment.length > LONGEST_LINK) fragment = "";
  find("button", "share").hidden = !fragment;
  timer = window.setTimeout(writeAddress, PAUSE_MILLISECONDS);
}

/** The page hears of a new address a moment late, and must not write over it in that moment. */
function writeAddress(): void {
  if (location.href !== ours) return;
  history.replaceState(null, "", address());
  ours = location.href;
}

/** Returns what to tell the reader. A page that is served without HTTPS has no clipboard. */
export async function copyLink(): Promise<Key> {
  try {
    await navigator.clipboard.writeText(address());
    return "shared";
  } catch {
    return "notShared";
  }
}

function address(): string {
  return new URL(fragment, location.href).href;
}

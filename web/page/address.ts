// Keeps the address bar on the present game, and follows the reader's changes to it.

import { find, onPress } from "./dom.ts";
import { writeLink } from "./link.ts";
import { remembering } from "./same.ts";
import { follow, type Source } from "./state/follow.ts";
import type { Game } from "./state/game.ts";
import { type Part, present, redraw, type State, update } from "./state/state.ts";

/** Browsers refuse much longer addresses. */
const LONGEST_LINK = 500_000;
const RETRY_MILLISECONDS = 500;

const fragmentOf = remembering(({ position, moves }: Game) => {
  const isShort = position.input.length < LONGEST_LINK;
  const fragment = isShort ? writeLink({ setup: position, moves }) : "";
  return fragment.length > LONGEST_LINK ? "" : fragment;
});

export class Address implements Part {
  private readonly share = find("button", "share");
  /** The address that the page last followed or wrote. */
  private ours = "";
  private written?: Game;
  private chapter = 0;
  private timer?: number;

  constructor() {
    addEventListener("popstate", () => this.follow());
    onPress(this.share, () => copyLink());
    this.follow();
    // There was nothing before the first link, so there is nothing for Undo to go back to.
    update(({ work }) => ({ work: { ...work, before: undefined } }));
  }

  draw({ work: { game }, chapter }: State): void {
    this.share.hidden = !game || !fragmentOf(game);
    // The page may hear of a new address a moment late, and must not write over it.
    if (!game || game === this.written || location.href !== this.ours) return;
    clearTimeout(this.timer);
    if (!this.write(game, chapter)) this.timer = window.setTimeout(redraw, RETRY_MILLISECONDS);
  }

  private follow(): void {
    this.ours = location.href;
    this.chapter = present().chapter;
    update((state) => follow(state, location.hash, history.state ?? undefined));
  }

  /** Browsers limit how often the address may change. Past that, some throw and some do nothing. */
  private write(game: Game, chapter: number): boolean {
    const { setup, index } = game;
    const source: Source | null = setup.input.length < LONGEST_LINK ? { setup, index } : null;
    const address = addressOf(game);
    try {
      history[chapter === this.chapter ? "replaceState" : "pushState"](source, "", address);
    } catch {
      return false;
    }
    if (location.href !== address) return false;
    this.ours = address;
    this.written = game;
    this.chapter = chapter;
    return true;
  }
}

/** A page that is served without HTTPS has no clipboard. */
async function copyLink(): Promise<void> {
  const { game } = present().work;
  try {
    if (game) await navigator.clipboard.writeText(addressOf(game));
    update({ notice: ["shared"] });
  } catch {
    update({ notice: ["notShared"] });
  }
}

function addressOf(game: Game): string {
  return new URL(fragmentOf(game), location.href).href;
}

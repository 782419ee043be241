// What depends only on the language and the puzzle.

import { fill, find } from "./dom.ts";
import { labels } from "./engine/host.ts";
import type { Puzzle } from "./engine/protocol.ts";
import { readLink } from "./link.ts";
import { remembering } from "./same.ts";
import { type Part, type State, update } from "./state/state.ts";
import { rememberLanguage, say, setLanguage } from "./words/index.ts";

export class Frame implements Part {
  private readonly language = find("select", "language");
  private readonly translate = remembering(translate);
  private readonly showPuzzle = remembering(showPuzzle);

  constructor() {
    this.language.onchange = () => {
      rememberLanguage(this.language.value);
      update({ language: this.language.value });
    };
  }

  draw({ language, work }: State): void {
    fill(this.language, language);
    this.translate(language);
    this.showPuzzle(work.form.puzzle);
  }
}

function translate(language: string): void {
  setLanguage(language);
  for (const field of find("form", "setup-form").querySelectorAll<HTMLInputElement>("[name]")) {
    labels[field.name] = field.labels?.[0]?.querySelector("span")?.textContent ?? field.name;
  }
}

function showPuzzle(puzzle: Puzzle): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-for]")) {
    element.hidden = !element.dataset.for?.split(" ").includes(puzzle);
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = readLink(link.hash)?.setup.puzzle === puzzle ? "page" : null;
  }
  say(find("h1", "title"), puzzle);
  say(find("p", "how-to-play"), `${puzzle}.rules`);
}

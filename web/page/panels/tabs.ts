// The tabs beside the table.

import { find } from "../dom.ts";

const NAMES = ["setup", "explain", "race", "hunt"] as const;
export type Tab = (typeof NAMES)[number];

export class Tabs {
  selected: Tab = "setup";

  constructor(private readonly onSelect: () => void) {
    for (const name of NAMES) tab(name).onclick = () => this.select(name);
    find("div", "tabs").onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      const names = NAMES.filter((name) => !tab(name).hidden);
      this.select(names.at((names.indexOf(this.selected) + step) % names.length) ?? "setup");
      tab(this.selected).focus();
    };
  }

  select(selected: Tab): void {
    this.selected = selected;
    for (const name of NAMES) {
      tab(name).ariaSelected = String(name === selected);
      tab(name).tabIndex = name === selected ? 0 : -1;
      find("div", `${name}-panel`).hidden = name !== selected;
    }
    this.onSelect();
  }
}

function tab(name: Tab): HTMLButtonElement {
  return find("button", `${name}-tab`);
}

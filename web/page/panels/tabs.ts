// The tabs beside the table.

import { find } from "../dom.ts";
import { tabOf } from "../state/derived.ts";
import { type Part, present, type State, TABS, type Tab, update } from "../state/state.ts";

export class Tabs implements Part {
  constructor() {
    for (const name of TABS) tab(name).onclick = () => update({ tab: name });
    find("div", "tabs").onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      const names = TABS.filter((name) => !tab(name).hidden);
      const next = names.at((names.indexOf(tabOf(present())) + step) % names.length) ?? "setup";
      update({ tab: next });
      tab(next).focus();
    };
  }

  draw(state: State): void {
    const selected = tabOf(state);
    for (const name of TABS) {
      tab(name).ariaSelected = String(name === selected);
      tab(name).tabIndex = name === selected ? 0 : -1;
      find("div", `${name}-panel`).hidden = name !== selected;
    }
  }
}

function tab(name: Tab): HTMLButtonElement {
  return find("button", `${name}-tab`);
}

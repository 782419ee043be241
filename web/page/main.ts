// Joins the link, the table and the panels.

import { copyLink, followAddress, showLink } from "./address.ts";
import { find, onPress } from "./dom.ts";
import { messageOf } from "./engine/ask.ts";
import type { Puzzle, Setup } from "./engine/protocol.ts";
import { loadEngine } from "./engine/workers.ts";
import { example, isSamePosition, readLink } from "./link.ts";
import { ExplainPanel } from "./panels/explain.ts";
import { HuntPanel } from "./panels/hunt.ts";
import { RacePanel } from "./panels/race.ts";
import { SetupPanel } from "./panels/setup.ts";
import { Tabs } from "./panels/tabs.ts";
import { Stage } from "./stage.ts";
import { preferredLanguage, rememberLanguage, say, setLanguage } from "./words/index.ts";

let position: Setup | undefined;

const notice = find("p", "notice");
const explain = new ExplainPanel();
const race = new RacePanel();
const hunt = new HuntPanel((input) => setup.open({ puzzle: "pairs", input }));
const tabs = new Tabs(() => explain.refresh());
const stage = new Stage({
  moved(moves) {
    say(notice);
    if (position) showLink({ setup: position, moves });
  },
  edited(edited) {
    setup.setInput(edited.input);
    setup.measure(edited);
    setPosition(edited);
  },
});
const setup = new SetupPanel((loaded, isPlayable) => {
  // A new limit leaves the position as it was, and should not cost the player their moves.
  const moves = position && isSamePosition(position, loaded) ? stage.moves : [];
  stage.show(isPlayable ? loaded : undefined);
  setPosition(loaded);
  if (moves.length > 0) stage.resume(moves);
  if (isPlayable) setup.measure(loaded);
  else say(notice, "tooLarge");
});

function setPosition(next?: Setup): void {
  position = next;
  say(notice);
  explain.reset(next);
  race.reset(next);
  showLink(next && { setup: next, moves: [] });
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
  hunt.stop();
  if (tabs.selected === "hunt" && puzzle !== "pairs") tabs.select("setup");
}

async function followLink(fragment: string): Promise<void> {
  const link = readLink(fragment);
  const { setup: wanted, moves } = link ?? example();
  stage.show();
  setPosition();
  showPuzzle(wanted.puzzle);
  if (!(await setup.open(wanted))) tabs.select("setup");
  else if (!link) say(notice, "badLink");
  else if (moves.length > 0 && !stage.resume(moves)) say(notice, "badMoves");
  stage.takeKeys();
}

const language = find("select", "language");
language.value = preferredLanguage();
setLanguage(language.value);
language.onchange = () => {
  rememberLanguage(language.value);
  setLanguage(language.value);
  stage.draw();
  hunt.draw();
};
onPress(find("button", "share"), async () => say(notice, await copyLink()));

try {
  await loadEngine();
  followAddress(followLink);
} catch (error) {
  say(notice, "noEngine", messageOf(error));
}

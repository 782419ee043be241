// Loads the engine, and mounts each part of the page on the one state.

import { Address } from "./address.ts";
import { find } from "./dom.ts";
import { messageOf } from "./engine/host.ts";
import { loadEngine } from "./engine/workers.ts";
import { Frame } from "./frame.ts";
import { Answers } from "./panels/answers.ts";
import { Dealer } from "./panels/dealer.ts";
import { ExplainPanel } from "./panels/explain.ts";
import { HuntPanel } from "./panels/hunt.ts";
import { RacePanel } from "./panels/race.ts";
import { SetupForm } from "./panels/setup.ts";
import { Tabs } from "./panels/tabs.ts";
import { Stage } from "./stage/stage.ts";
import { mount, present } from "./state/state.ts";
import { say, setLanguage } from "./words/index.ts";

function start(): void {
  const stage = new Stage();
  const focusBoard = () => stage.focus();
  const panels = [
    new SetupForm(focusBoard),
    new Dealer(focusBoard),
    new Answers(),
    new ExplainPanel(),
    new RacePanel(),
    new HuntPanel(),
  ];
  mount(new Frame(), new Address(), new Tabs(), stage, ...panels);
  stage.takeKeys();
  addEventListener("popstate", () => stage.takeKeys());
  document.body.removeAttribute("data-loading");
}

setLanguage(present().language);
loadEngine().then(start, (error) => say(find("p", "notice"), "noEngine", messageOf(error)));

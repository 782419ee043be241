// The buttons under the board, and their keys.

import { enable, find, onPress } from "../dom.ts";
import type { Plan, View } from "../engine/protocol.ts";
import { type Mode, type State, update } from "../state/state.ts";
import { type Change, earlier, edit, PLAYING, redo, restart, undo } from "../state/steps.ts";

const STEPS: Record<string, (state: State) => Change> = {
  hint: () => ({ mode: { is: "play", wantsHint: true } }),
  undo,
  redo,
  restart,
  replay: toggle({ is: "replay", step: 0 }),
  edit: toggle({ is: "edit" }),
  holes: ({ mode }) => ({ mode: { is: "edit", makesHoles: !makesHoles(mode) } }),
  clear: (state) => edit(state, { clear: {} }),
};

export class Toolbar {
  constructor() {
    for (const [id, step] of Object.entries(STEPS)) onPress(button(id), () => update(step));
    addEventListener("keydown", (event) => {
      const id = shortcut(event);
      if (!id) return;
      event.preventDefault();
      button(id).click();
    });
  }

  draw({ work, undone, mode }: State, view?: View, best?: Plan): void {
    const isPlaying = view !== undefined && mode.is === "play";
    enable(button("hint"), isPlaying && !view.isOver);
    enable(button("undo"), mode.is !== "replay" && earlier(work) !== undefined);
    enable(button("redo"), mode.is !== "replay" && undone.length > 0);
    enable(button("restart"), isPlaying && work.game?.moves.length !== 0);
    enable(button("replay"), mode.is === "replay" || (!!view && best?.status !== "impossible"));
    enable(button("edit"), view !== undefined);
    button("replay").ariaPressed = String(mode.is === "replay");
    button("edit").ariaPressed = String(mode.is === "edit");
    button("holes").ariaPressed = String(makesHoles(mode));
    button("holes").hidden = view?.kind !== "toggle" || !view.takesHoles;
    find("div", "edit-controls").hidden = mode.is !== "edit" || !view || view.kind === "duel";
  }
}

function toggle(other: Mode): (state: State) => Change {
  return ({ mode }) => ({
    mode: mode.is === other.is ? PLAYING : other,
    run: undefined,
    notice: undefined,
  });
}

function makesHoles(mode: Mode): boolean {
  return mode.is === "edit" && Boolean(mode.makesHoles);
}

/** The id of the button that a key presses. */
function shortcut(event: KeyboardEvent): string | undefined {
  const { target, key, code } = event;
  const isTyping =
    target instanceof Element &&
    target.matches("textarea, select, input:not([type=range], [type=checkbox])");
  if (isTyping || event.altKey) return undefined;
  // A Latin letter counts wherever its key is. A Korean or Chinese layout gives only the place.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  if (letter === "h" && !event.ctrlKey && !event.metaKey) return "hint";
  return undefined;
}

function button(id: string): HTMLButtonElement {
  return find("button", id);
}

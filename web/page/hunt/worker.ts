// A worker that hunts one piece of pasted code.

import init, { hunt } from "../../generated/hunter.js";
import { serve } from "../engine/host.ts";
import { huntWith } from "./caller.ts";
import type { Suspect } from "./protocol.ts";

const MOST_CASES = 5000;

serve(init, (suspect: Suspect) =>
  huntWith(suspect, () => JSON.parse(hunt(suspect.seconds, MOST_CASES, suspect.secondsLabel))),
);

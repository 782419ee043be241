// A worker takes the compiled engine, and then one job at a time.

import init from "../../generated/engine.js";
import { askHere, messageOf } from "./ask.ts";
import { hold, post } from "./host.ts";
import type { Job } from "./protocol.ts";

self.onmessage = async ({ data }: MessageEvent<Job & { module: WebAssembly.Module }>) => {
  try {
    await init({ module_or_path: data.module });
    if (data.suspect) hold(data.suspect);
    post({ reply: askHere(data.setup, data.verb) });
  } catch (error) {
    post({ error: messageOf(error) });
  }
};

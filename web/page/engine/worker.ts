// A worker takes the compiled engine, and then one job at a time.

import init from "../../generated/engine.js";
import { askHere, messageOf } from "./ask.ts";
import { hold, labels, post } from "./host.ts";
import type { Job } from "./protocol.ts";

type Delivery = Job & { module: WebAssembly.Module; labels: typeof labels };

self.onmessage = async ({ data }: MessageEvent<Delivery>) => {
  try {
    await init({ module_or_path: data.module });
    Object.assign(labels, data.labels);
    if (data.suspect) hold(data.suspect);
    post({ reply: askHere(data.setup, data.verb) });
  } catch (error) {
    post({ error: messageOf(error) });
  }
};

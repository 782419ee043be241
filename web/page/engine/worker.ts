// A worker that asks the engine one thing at a time.

import init from "../../generated/engine.js";
import { askHere } from "./ask.ts";
import { labels, serve } from "./host.ts";
import type { Job } from "./protocol.ts";

serve(init, (job: Job & { labels: typeof labels }) => {
  Object.assign(labels, job.labels);
  return askHere(job.setup, job.verb);
});

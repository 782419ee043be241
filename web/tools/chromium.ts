import { type Browser, chromium } from "playwright-core";
import which from "which";

/** Starts the browser that `CHROMIUM` names, or else the `chromium` on the path. */
export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: which.sync(process.env.CHROMIUM ?? "chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

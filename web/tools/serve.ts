import { serve } from "./server.ts";

const { url } = await serve("dist");
console.log(`parlor is at ${url} until you press Ctrl-C.`);

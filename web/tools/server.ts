import { context } from "esbuild";

export interface Server {
  url: string;
  close(): Promise<void>;
}

/** Serves a folder to this machine alone, with no special headers. Port 0 is any free one. */
export async function serve(folder: string, port?: number): Promise<Server> {
  const esbuild = await context({});
  const server = await esbuild.serve({ servedir: folder, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${server.port}/`, close: () => esbuild.dispose() };
}

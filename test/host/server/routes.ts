import { readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { TEMPLATES_PATH } from "../shared/protocol.ts";
import type { InstalledSystem } from "./system.ts";

const PUBLIC = fileURLToPath(new URL("../public", import.meta.url));
const FONT_AWESOME = path.dirname(
  createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"),
);

export const MANIFEST_PATH = "/install/system.json";

/** Other sites open in the same browser can reach a loopback port too. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost):\d+$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function send(response: ServerResponse, type: string, body: string | Buffer): void {
  response.writeHead(200, { "content-type": type }).end(body);
}

function templatesOf({ manifest, folder, templates }: InstalledSystem, query: string): string {
  const wanted = new URLSearchParams(query).getAll("path");
  const sources = templates
    .map((file) => [`systems/${manifest.id}/${file}`, file] as const)
    .filter(([address]) => wanted.includes(address))
    .map(([address, file]) => [address, readFileSync(path.join(folder, file), "utf8")]);
  return JSON.stringify(Object.fromEntries(sources));
}

export function createRoutes(
  system: InstalledSystem,
  client: string,
  { zip, cached }: { zip?: string; cached?: boolean },
): RequestListener {
  const zipPath = `/install/${system.manifest.id}.zip`;
  const folders = [
    [`/systems/${system.manifest.id}/`, sirv(system.folder, { dev: true })],
    ["/fontawesome/", sirv(FONT_AWESOME, { dev: true })],
    ["/", sirv(PUBLIC, { dev: true })],
  ] as const;

  return (request, response) => {
    const url = request.url ?? "/";
    const [pathname, query = ""] = url.split("?");
    const origin = `http://${String(request.headers.host)}`;
    const [prefix, serve] = folders.find(([start]) => url.startsWith(start)) ?? folders[2];
    if (cached) response.setHeader("cache-control", "max-age=86400");
    if (!isLocal(request)) response.writeHead(403).end();
    else if (url === "/host.js") send(response, "text/javascript", client);
    else if (pathname === TEMPLATES_PATH) send(response, "application/json", templatesOf(system, query));
    else if (zip && url === zipPath) send(response, "application/zip", readFileSync(zip));
    else if (zip && url === MANIFEST_PATH) {
      const addresses = { manifest: origin + MANIFEST_PATH, download: origin + zipPath };
      send(response, "application/json", JSON.stringify({ ...system.manifest, ...addresses }));
    } else serve(Object.assign(request, { url: url.slice(prefix.length - 1) }), response);
  };
}

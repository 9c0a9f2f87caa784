import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { deepClone } from "../shared/data.ts";
import type { Generation, World } from "../shared/protocol.ts";
import { isUserName, USER_IDS } from "../shared/users.ts";
import { bundleClient } from "./bundle.ts";
import { Database } from "./database.ts";
import { Hub } from "./hub.ts";
import { createRoutes, isLocal, MANIFEST_PATH } from "./routes.ts";
import { type InstalledSystem, installSystem } from "./system.ts";
import { emptyWorld, loadWorld, sampleWorld, saveWorld, translateSamples } from "./worlds.ts";

export interface HostOptions {
  /** A built system: a folder or a zip. */
  system: string;
  generation?: Generation;
  /** Any free port by default. */
  port?: number;
  /** Start without the sample characters. */
  empty?: boolean;
  /** The language that the sample characters start in. */
  lang?: string;
  /** A folder in which the world is kept between runs. */
  data?: string;
  /** A saved world to start from. */
  world?: World;
  diceSoNice?: boolean;
  /** The result of `bundleClient`, to save making it again. */
  client?: string;
  /** The system's files never change: they are read once, and a browser may keep them for a later host. */
  cached?: boolean;
}

export interface Host {
  url: string;
  /** Only a system that was given as a zip can be installed from the host. */
  manifestUrl: string | undefined;
  system: InstalledSystem;
  world: World;
  hub: Hub;
  close: () => Promise<void>;
}

function startingWorld({ world, data, empty, lang = "en" }: HostOptions, system: InstalledSystem): World {
  if (world) return { ...emptyWorld(), ...deepClone(world) };
  return (data ? loadWorld(data) : undefined) ?? (empty ? emptyWorld() : sampleWorld(system.packs, lang));
}

async function serve(system: InstalledSystem, options: HostOptions): Promise<Host> {
  const { generation = 13, port = 0, diceSoNice = false, data } = options;
  const world = startingWorld(options, system);
  const afterWrite = (): void => (data ? saveWorld(data, world) : undefined);
  const hub = new Hub({
    system,
    database: new Database(world, system.manifest),
    generation,
    diceSoNice,
    afterWrite,
  });
  const zip = options.system.endsWith(".zip") ? options.system : undefined;
  afterWrite();

  const client = options.client ?? (await bundleClient());
  const server = createServer(createRoutes(system, client, { ...options, zip }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const sockets = new WebSocketServer({ server }).on("connection", (socket, request) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const [user, lang] = [query.get("user"), query.get("lang")];
    if (!isLocal(request) || !isUserName(user)) return socket.close();
    // Another open page would be left with the old names.
    if (lang && !options.empty && hub.links.size === 0) translateSamples(world, system.packs, lang);
    hub.admit(socket, USER_IDS[user]);
  });

  const url = `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`;
  const close = async (): Promise<void> => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
    await once(server, "close");
    system.uninstall();
  };
  return { url, manifestUrl: zip && url + MANIFEST_PATH, system, world, hub, close };
}

/** Serves a table on 127.0.0.1. */
export async function startHost(options: HostOptions): Promise<Host> {
  const system = await installSystem(options.system, options.generation ?? 13, options);
  try {
    return await serve(system, options);
  } catch (error) {
    system.uninstall();
    throw error;
  }
}

import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { buildProbe, ROPE } from "../probe/build.ts";
import { optionsFromFlags } from "../server/flags.ts";
import { type Host, type HostOptions, startHost } from "../server/host.ts";
import type { Data, Stored } from "../shared/data.ts";
import type { ClientMessage, ServerMessage } from "../shared/protocol.ts";

const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function probe(manifest?: Data, gear?: Stored[]) {
  const folder = await buildProbe(manifest, gear);
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function start(options: HostOptions) {
  const host = await startHost({ client: "", ...options });
  cleanUps.push(host.close);
  return host;
}

async function connect({ url }: Host, user: string, origin?: string) {
  const socket = new WebSocket(`${url}/?user=${user}`, { origin });
  const kinds: string[] = [];
  socket.on("message", (data: Buffer) => kinds.push((JSON.parse(String(data)) as ServerMessage).kind));
  await once(socket, "open");
  return { socket, kinds, send: (message: ClientMessage) => socket.send(JSON.stringify(message)) };
}

const createActor: ClientMessage = {
  kind: "write",
  id: 1,
  operation: {
    action: "create",
    documentName: "Actor",
    parentUuid: null,
    entries: [{ _id: "" }],
    options: {},
  },
};

describe("loading a system", () => {
  it.each([
    [{ gridUnits: "m" }, '"gridUnits" is not a manifest key'],
    [{ esmodules: ["gone.js"] }, "gone.js is missing"],
    [{ title: "" }, '"title" is required'],
    [{ documentTypes: { Actor: { base: {} } } }, '"base" is reserved'],
    [{ compatibility: { minimum: "14" } }, "does not support Foundry 13"],
  ])("refuses the manifest %j", async (manifest, reason) => {
    await expect(start({ system: await probe(manifest) })).rejects.toThrow(reason);
  });

  it("refuses a pack entry with a bad id", async () => {
    const system = await probe({}, [{ ...ROPE, _id: "rope" }]);
    await expect(start({ system })).rejects.toThrow("does not have a 16-character id");
  });

  it("refuses a pack made by a newer Foundry, which that Foundry opens", async () => {
    const system = await probe({}, [{ ...ROPE, _stats: { coreVersion: "14.360" } }]);
    await expect(start({ system, generation: 13 })).rejects.toThrow("newer than 13");
    expect((await start({ system, generation: 14 })).system.packs[0]?.documents).toHaveLength(1);
  });
});

describe("the server", () => {
  it.each([
    [true, ["welcome", "emit", "change"]],
    [false, ["welcome", "change"]],
  ])("with socket: %s, sends another client %j", async (socket, expected) => {
    const host = await start({ system: await probe({ socket }) });
    const [gm, player] = [await connect(host, "gm"), await connect(host, "player1")];
    gm.send({ kind: "emit", channel: "system.probe", data: 1 });
    gm.send(createActor);
    await expect.poll(() => player.kinds).toEqual(expected);
  });

  it("admits neither an unknown user nor a page of another origin", async () => {
    const host = await start({ system: await probe() });
    for (const [user, origin] of [["nobody"], ["gm", "null"]] as const) {
      const { socket, kinds } = await connect(host, user, origin);
      await expect.poll(() => socket.readyState).toBe(WebSocket.CLOSED);
      expect(kinds).toEqual([]);
    }
  });

  it("keeps the world in the data folder, and leaves a damaged one alone", async () => {
    const system = await probe();
    const data = path.join(system, "data");
    const gm = await connect(await start({ system, data }), "gm");
    gm.send(createActor);
    await expect.poll(() => gm.kinds).toContain("reply");
    expect((await start({ system, data })).world.Actor).toHaveLength(1);

    writeFileSync(path.join(data, "world.json"), "{");
    await expect(start({ system, data })).rejects.toThrow("world.json is not a saved world");
  });
});

describe("the flags of npm start", () => {
  it("reads them all", () => {
    const flags = "--port 8 --generation 14 --lang ru --empty --data d --system s".split(" ");
    expect(optionsFromFlags(flags)).toEqual({
      port: 8,
      generation: 14,
      lang: "ru",
      empty: true,
      data: "d",
      system: "s",
    });
  });

  it.each([
    ["--port eighty", "--port is a number"],
    ["--generation 12", "--generation is 13 or 14"],
    ["--lang fr", "--lang is en or ru"],
    ["--host elsewhere", "Unknown option '--host'"],
  ])("refuses %s", (flags, reason) => {
    expect(() => optionsFromFlags(flags.split(" "))).toThrow(reason);
  });
});

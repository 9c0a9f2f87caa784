import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf, type Stored } from "../shared/data.ts";
import { OWNERSHIP, USER_ROLES } from "../shared/permissions.ts";
import type { PackContents, World } from "../shared/protocol.ts";
import { USER_IDS } from "../shared/users.ts";

export function emptyWorld(): World {
  return {
    User: [
      { _id: USER_IDS.gm, name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#b4552d" },
      { _id: USER_IDS.gm2, name: "Gamemaster 2", role: USER_ROLES.GAMEMASTER, color: "#8a6d1d" },
      { _id: USER_IDS.player1, name: "Player 1", role: USER_ROLES.PLAYER, color: "#2f6fb0" },
      { _id: USER_IDS.player2, name: "Player 2", role: USER_ROLES.PLAYER, color: "#3d8a57" },
    ],
  };
}

/** A pack's actors as world actors, with their links to each other following them. */
function imported({ documents }: PackContents, folder: string): Stored[] {
  const json = JSON.stringify(documents).replace(/"Compendium\.[\w-]+\.[\w-]+\.(Actor\.[\w.]+)"/g, '"$1"');
  return (JSON.parse(json) as Stored[]).map((actor) => ({ ...actor, folder }));
}

/** The actors of the packs in one language, with the player characters dealt out to the two players. */
export function sampleWorld(packs: PackContents[], lang: string): World {
  const world = emptyWorld();
  const chosen = packs.filter(
    ({ metadata }) => metadata.type === "Actor" && metadata.name.endsWith(`-${lang}`),
  );
  const folders = chosen.map(({ metadata }, index) => ({
    _id: `sampleFolder000${String(index)}`,
    name: metadata.label,
    type: "Actor",
  }));
  const actors = chosen.flatMap((pack, index) => imported(pack, folders[index]?._id ?? ""));
  const players = world.User?.filter(({ role }) => role === USER_ROLES.PLAYER) ?? [];
  for (const [index, actor] of actors.filter(({ type }) => String(type).endsWith("Character")).entries()) {
    const player = players[index % players.length] as Stored;
    actor.ownership = { default: OWNERSHIP.LIMITED, [player._id]: OWNERSHIP.OWNER };
    player.character ??= actor._id;
  }
  for (const crew of actors.filter(({ type }) => String(type).endsWith("Crew"))) {
    crew.ownership = { default: OWNERSHIP.OBSERVER };
  }
  return { ...world, Folder: folders, Actor: actors };
}

/** Puts the sample characters and their folders into another language, but for those that have been changed. */
export function translateSamples(world: World, packs: PackContents[], lang: string): void {
  const [from, to] = [sampleWorld(packs, lang === "ru" ? "en" : "ru"), sampleWorld(packs, lang)];
  for (const kind of ["Actor", "Folder"])
    world[kind]?.forEach((stored, index, all) => {
      const twinIn = (sample: World): Stored | undefined =>
        sample[kind]?.find(({ _id }) => _id === stored._id);
      if (isDeepStrictEqual(stored, twinIn(from))) all[index] = twinIn(to) ?? stored;
    });
}

export function loadWorld(folder: string): World | undefined {
  const file = path.join(folder, "world.json");
  if (!existsSync(file)) return undefined;
  try {
    return { ...emptyWorld(), ...(JSON.parse(readFileSync(file, "utf8")) as World) };
  } catch (cause) {
    throw new Error(`${file} is not a saved world: ${messageOf(cause)}`, { cause });
  }
}

export function saveWorld(folder: string, world: World): void {
  const file = path.join(folder, "world.json");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(world));
  renameSync(`${file}.new`, file);
}

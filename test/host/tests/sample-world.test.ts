import { expect, it } from "vitest";
import { sampleWorld } from "../server/worlds.ts";
import type { Stored } from "../shared/data.ts";
import { ownershipLevel } from "../shared/permissions.ts";
import { USER_IDS } from "../shared/users.ts";

function pack(name: string, documents: Stored[]) {
  return { metadata: { name, label: name, type: "Actor" }, documents, folders: [] };
}

const crew = { _id: "crew", type: "mafiaCrew", members: ["Compendium.system.people-ru.Actor.vito"] };
const people = ["vito", "rosa", "carlo"].map((_id) => ({ _id, type: "mafiaCharacter" }));
const packs = [
  pack("people-ru", [...people, crew, { _id: "cop", type: "mafiaNpc" }]),
  pack("people-en", [{ _id: "english", type: "mafiaCharacter" }]),
];

it("deals out the characters of one language, shows the crew and hides the rest", () => {
  const levels = sampleWorld(packs, "ru").Actor!.map((actor) => [
    actor._id,
    ownershipLevel(actor, USER_IDS.player1),
    ownershipLevel(actor, USER_IDS.player2),
  ]);
  expect(levels).toEqual([
    ["vito", 3, 1],
    ["rosa", 1, 3],
    ["carlo", 3, 1],
    ["crew", 2, 2],
    ["cop", 0, 0],
  ]);
});

it("points links between pack actors at their copies in the world", () => {
  expect(sampleWorld(packs, "ru").Actor!.find(({ _id }) => _id === "crew")?.members).toEqual(["Actor.vito"]);
});

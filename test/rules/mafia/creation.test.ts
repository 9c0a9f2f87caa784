import { expect, it } from "vitest";
import { checklist, startOf, type NewCharacter } from "../../../src/mafia/rules/creation.ts";
import { STARTING_STATS } from "../../../src/mafia/rules/terms.ts";

const stats = { might: 2, finesse: 1, charisma: 1, wits: 0, bureaucracy: -1 };
const plain: NewCharacter = { stats, bucks: 1, moves: 0, contacts: ["civilian"] };
const playbook = { stats: { ...stats, might: 3 }, bucks: 2, wounds: 3, contacts: 2, startingMoves: 2 };

it.each<[string, Partial<NewCharacter>, Parameters<typeof startOf>[0], string[]]>([
  ["the usual start", {}, null, []],
  ["a stat too many", { stats: { ...stats, wits: 1 } }, null, ["stats"]],
  ["a capo for a contact", { contacts: ["capo"] }, null, ["contacts"]],
  ["the usual start, with a playbook", {}, playbook, ["stats", "bucks", "moves", "contacts"]],
  [
    "its start",
    { stats: playbook.stats, bucks: 2, moves: 2, contacts: ["soldier", "civilian"] },
    playbook,
    [],
  ],
  [
    "a playbook that leaves a stat open",
    {},
    { ...playbook, stats: { ...playbook.stats, wits: null } },
    ["bucks", "moves", "contacts"],
  ],
])("checks %s", (_case, changes, book, unmet) => {
  const met = checklist({ ...plain, ...changes }, startOf(book, STARTING_STATS));
  expect(Object.entries(met).flatMap(([rule, done]) => (done ? [] : rule))).toEqual(unmet);
});

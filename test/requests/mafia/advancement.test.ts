import { beforeEach, expect, it } from "vitest";
import type { TableUser, Untyped } from "../../support/table.ts";
import {
  describeFamily,
  given,
  gm,
  lou,
  party,
  player1,
  player2,
  roll,
  rosa,
  stateOf,
  table,
  tony,
  tracksOf,
} from "./family.ts";

const takePlaybook = (user: TableUser, playbook: Untyped, ticked: object = {}) =>
  user.send("mafia.takePlaybook", {
    actor: tony.uuid,
    playbook: playbook.uuid,
    parts: [],
    moves: [],
    forget: [],
    ...ticked,
  });
const rewardJob = (user: TableUser, ...crew: Untyped[]) =>
  user.send("mafia.rewardJob", { actors: crew.map(({ uuid }) => uuid), job: "The bank" });
const advance = (user: TableUser, choice: object) =>
  user.send("mafia.takeAdvance", { actor: tony.uuid, choice });

/** A playbook in the world, with new moves of these names. */
async function writePlaybook(name: string, moveNames: string[], system: object = {}) {
  const ownership = { default: 2 };
  const moves = [];
  for (const name of moveNames)
    moves.push(party(await table.create("Item", { type: "move", name, ownership })));
  const playbook = await table.create("Item", {
    type: "playbook",
    name,
    ownership,
    system: { ...system, moves },
  });
  return [playbook, ...moves.map(({ uuid }) => uuid)];
}

const itemNames = () => tony.items.map(({ name }: Untyped) => name).sort();

describeFamily("a playbook", () => {
  it("sets the parts and gives the moves that were ticked, and a change loses nothing unasked", async () => {
    const numbers = { stats: { might: 2, wits: -1 }, bucks: 1, wounds: 4 };
    const [bruiser, loom, shrug] = await writePlaybook("Bruiser", ["Loom", "Shrug", "Collect"], numbers);
    await takePlaybook(player1, bruiser, { parts: ["stats", "bucks", "wounds"], moves: [loom, shrug] });
    const made = { stats: { might: 2, wits: -1, finesse: 0 }, bucks: 1, wounds: { max: 4 } };
    expect(tony.system).toMatchObject(made);
    expect(itemNames()).toEqual(["Bruiser", "Loom", "Revolver", "Shrug"]);

    const before = stateOf(tony);
    const [counsel, object] = await writePlaybook("Counsel", ["Object"], { stats: { might: -1 }, bucks: 5 });
    const forget = [tony.items.getName("Shrug").uuid];
    const card = await takePlaybook(player1, counsel, { moves: [object], forget });
    expect(tony.system).toMatchObject(made);
    expect(itemNames()).toEqual(["Counsel", "Loom", "Object", "Revolver"]);
    await player1.api.undo(card);
    expect(stateOf(tony)).toEqual(before);
  });

  it("comes from a compendium with its moves", async () => {
    const [playbook] = await table.entries("mafia-playbooks");
    const [move] = playbook.system.moves;
    await takePlaybook(player1, playbook, { moves: [move.uuid] });
    expect(itemNames()).toEqual([playbook.name, move.name, "Revolver"].sort());
    expect(tony.system.bucks).toBe(3);
  });

  it("is refused with its cause, and changes nothing", async () => {
    const [bruiser] = await writePlaybook("Bruiser", []);
    const [, object] = await writePlaybook("Counsel", ["Object"]);
    const before = stateOf(tony);
    await expect(takePlaybook(player2, bruiser)).toBeRefused("notYours", { name: "Tony" });
    await expect(takePlaybook(player1, bruiser, { moves: [object] })).toBeRefused("moveUnavailable");
    await gm.do(() => bruiser.delete());
    await expect(takePlaybook(player1, bruiser)).toBeRefused("itemGone");
    expect(stateOf(tony)).toEqual(before);
  });
});

describeFamily("a job", () => {
  it("gives 1 XP to each who took part, and is not undone while an advance from it is spent", async () => {
    await given(tony, { "xp.value": 4 });
    const before = stateOf(tony, rosa);
    const job = await rewardJob(gm, tony, rosa, rosa);
    expect(tracksOf(tony)).toMatchObject({ xp: 0, advances: 1 });
    expect(tracksOf(rosa)).toMatchObject({ xp: 1, advances: 0 });
    expect([player1.waiting().length, player2.waiting().length]).toEqual([1, 0]);
    expect(await player1.buttons(job)).toContain("chooseAdvance");

    const card = await advance(player1, { kind: "stat", stat: "wits" });
    expect(await player1.buttons(job)).not.toContain("chooseAdvance");
    expect(player1.waiting()).toEqual([]);
    await expect(gm.api.undo(job)).toBeRefused("undoBlocked", { cause: { key: "FAF.Mafia.Advance.title" } });
    await player1.api.undo(card);
    await gm.api.undo(job);
    expect(stateOf(tony, rosa)).toEqual(before);
  });

  it("is rewarded by the GM, to player characters who are in the game", async () => {
    await expect(rewardJob(player1, tony)).toBeRefused("gmOnly");
    await expect(rewardJob(gm)).toBeRefused("nobody");
    await expect(rewardJob(gm, tony, lou)).toBeRefused("wrongType", { name: "Lou" });
    await given(rosa, { status: "retired" });
    await expect(rewardJob(gm, tony, rosa)).toBeRefused("outOfGame", { name: "Rosa" });
    expect(tracksOf(tony).xp).toBe(0);
  });
});

describeFamily("an advance", () => {
  beforeEach(() => given(tony, { advances: 1 }));

  it("raises a stat that is not at the top, once", async () => {
    await given(tony, { "stats.might": 3 });
    await expect(advance(player1, { kind: "stat", stat: "might" })).toBeRefused("statAtTop");
    await expect(advance(player2, { kind: "stat", stat: "wits" })).toBeRefused("notYours");
    await advance(player1, { kind: "stat", stat: "wits" });
    expect(tony.system).toMatchObject({ stats: { wits: 1 }, advances: 0 });
    await expect(advance(player1, { kind: "stat", stat: "wits" })).toBeRefused("none", { name: "Tony" });
  });

  it("teaches a move of the playbook that is not yet known", async () => {
    const [bruiser, loom, shrug] = await writePlaybook("Bruiser", ["Loom", "Shrug"]);
    await takePlaybook(player1, bruiser, { moves: [loom] });
    const before = stateOf(tony);
    await expect(advance(player1, { kind: "move", move: loom })).toBeRefused("moveUnavailable");
    const card = await advance(player1, { kind: "move", move: shrug });
    expect(itemNames()).toEqual(["Bruiser", "Loom", "Revolver", "Shrug"]);
    await player1.api.undo(card);
    expect(stateOf(tony)).toEqual(before);
  });

  it("retires a character with their bucks", async () => {
    const before = stateOf(tony);
    const card = await advance(player1, { kind: "retire" });
    expect(tracksOf(tony)).toMatchObject({ status: "retired", bucks: 3, advances: 0 });
    await player1.api.undo(card);
    expect(stateOf(tony)).toEqual(before);
  });

  it.each([
    [{ status: "arrested" }, "cannotRetire"],
    [{ "wounds.value": 3 }, "cannotRetire"],
    [{ status: "exiled" }, "outOfGame"],
  ])("retires nobody with %j", async (system, refusal) => {
    await given(tony, system);
    await expect(advance(player1, { kind: "retire" })).toBeRefused(refusal, { name: "Tony" });
  });

  it("goes back to XP when an earlier miss is undone, and is made by a fifth XP marked by hand", async () => {
    await given(tony, { "xp.value": 3, advances: 0 });
    const first = await roll(player1, tony, "miss");
    await roll(player1, tony, "miss");
    await player1.api.undo(await advance(player1, { kind: "stat", stat: "charisma" }));
    await player1.api.undo(first);
    expect(tracksOf(tony)).toMatchObject({ xp: 4, advances: 0 });
    await player1.send("editByHand", { document: tony.uuid, path: "system.xp.value", edit: { to: 5 } });
    expect(tracksOf(tony)).toMatchObject({ xp: 0, advances: 1 });
  });
});

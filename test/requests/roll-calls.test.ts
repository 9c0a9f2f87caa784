import { beforeEach, describe, expect, it } from "vitest";
import { openTable, type Table, type TableUser, type Untyped } from "../support/table.ts";

/** Each game's call, and an answer to it that fails with `low` faces and succeeds with `high` ones. */
const GAMES = [
  {
    game: "fate",
    terms: { action: "overcome", approach: "quick", difficulty: 2, reason: "" },
    answer: { approach: "quick", action: "overcome", difficulty: 2 },
    altered: [{ difficulty: 1 }, { action: "attack" }, { approach: "clever" }],
    system: { approaches: { quick: 0 } },
    high: { faces: [1, 1, 1, 0], total: "3", outcome: "FAF.Fate.Outcome.success" },
    low: { faces: [-1, 0, 0, 0], total: "−1", outcome: "FAF.Fate.Outcome.failure" },
  },
  {
    game: "mafia",
    terms: { stat: "wits", illegal: true, stakes: "" },
    answer: { stat: "wits", illegal: true },
    altered: [{ stat: "might" }, { illegal: false }],
    system: { stats: { wits: 0 } },
    high: { faces: [5, 6], total: "11", outcome: "FAF.Mafia.Band.success" },
    low: { faces: [1, 2], total: "3", outcome: "FAF.Mafia.Band.miss" },
  },
];

describe.each(GAMES)("a call for a roll in $game", ({ game, terms, answer, altered, system, high, low }) => {
  let table: Table;
  let gm: TableUser, player1: TableUser, player2: TableUser;
  let anna: Untyped, boris: Untyped, call: Untyped;

  beforeEach(async () => {
    table = await openTable();
    ({ gm, player1, player2 } = table);
    const type = `${game}Character`;
    anna = await table.createActor({ name: "Anna", type, system }, { owner: "player1" });
    boris = await table.createActor({ name: "Boris", type, system }, { owner: "player2" });
    call = await gm.send(`${game}.callForRoll`, { ...terms, actors: [anna.uuid, boris.uuid] });
  });

  function roll(user: TableUser, actor: Untyped, { faces } = high, options = {}) {
    table.queueFaces(faces);
    return user.api[game].roll(actor, { ...answer, call, ...options });
  }

  const isAwaited = (user: TableUser) => user.waiting().some(({ card }) => card === call.uuid);

  it("shows each total and outcome, and a tally", async () => {
    await roll(player1, anna, low);
    await roll(player2, boris, high);
    const [good, bad] = [table.t(high.outcome), table.t(low.outcome)];
    expect(await player1.text(call)).toContain(
      `Anna ${low.total} ${bad} Boris ${high.total} ${good} ${good}: 1 · ${bad}: 1`,
    );
  });

  it("shows a private answer's result only to those who can read it", async () => {
    await roll(player1, anna, high, { visibility: "gm" });
    expect(await gm.text(call)).toContain(`Anna ${high.total}`);
    expect(await player2.text(call)).toContain("Anna Rolled");
  });

  it("waits again once the answer is undone or deleted", async () => {
    await player1.api.undo(await roll(player1, anna));
    expect(isAwaited(player1)).toBe(true);
    await roll(player2, boris);
    const second = await roll(player1, anna);
    expect(isAwaited(player1)).toBe(false);
    await player1.do(() => second.delete());
    expect(isAwaited(player1)).toBe(true);
  });

  it("counts an answer made with no GM online, and takes no second one", async () => {
    await gm.leave();
    await roll(player1, anna);
    expect(await player1.buttons(call)).not.toContain("answer");
    await expect(roll(player1, anna)).toBeRefused("notAwaited", { name: "Anna" });
  });

  it("is not answered by a self roll, or by a card that names another's character", async () => {
    await roll(player1, anna, high, { visibility: "self" });
    const own = await roll(player2, boris);
    await player2.update(own, { [`system.${game === "fate" ? "actor" : "roller"}.uuid`]: anna.uuid });
    expect(isAwaited(player1)).toBe(true);
  });

  it.each<object>(altered)("refuses an answer with %o", async (options) => {
    await expect(roll(player1, anna, high, options)).toBeRefused("FAF.Call.fixed");
  });
});

it("only the GM changes the difficulty on the card that answers a call", async () => {
  const table = await openTable();
  const { gm, player1 } = table;
  const anna = await table.createActor({ name: "Anna", type: "fateCharacter" }, { owner: "player1" });
  const terms = { action: "overcome", difficulty: 5 };
  const call = await gm.send("fate.callForRoll", {
    ...terms,
    approach: null,
    reason: "",
    actors: [anna.uuid],
  });
  const card = await player1.api.fate.roll(anna, { ...terms, approach: "quick", call });

  expect(await player1.controls(card)).not.toContainEqual(expect.objectContaining({ name: "difficulty" }));
  for (const change of [{ difficulty: 1 }, { action: "advantage" }])
    await expect(player1.send("fate.arrange", { card: card.uuid, ...change })).toBeRefused("FAF.Call.fixed");
  await gm.send("fate.arrange", { card: card.uuid, difficulty: 1 });
  expect(card.system.difficulty).toBe(1);
});

import { expect, it } from "vitest";
import {
  affectTarget,
  approve,
  choose,
  describeFamily,
  docks,
  FACES,
  given,
  gm,
  lou,
  mark,
  player1,
  player2,
  roll,
  rosa,
  shoot,
  stateOf,
  table,
  tony,
  tracksOf,
  words,
} from "./family.ts";

describeFamily("a roll", () => {
  it.each([
    [[5, 4], 10, "success", 0],
    [[4, 4], 9, "partial", 0],
    [[3, 3], 7, "partial", 0],
    [[3, 2], 6, "miss", 1],
  ])("of %j with Wits +1 is %i, a %s, and gives %i XP", async (faces, total, band, xp) => {
    await given(tony, { "stats.wits": 1 });
    const card = await roll(player1, tony, faces);
    expect(card.rolls[0].toJSON()).toMatchObject({ class: "MoveRoll", total });
    expect(await player2.text(card)).toContain(`${words("Stat.wits")} +1`);
    expect(await player2.text(card)).toContain(words(`Band.${band}`));
    expect(tracksOf(tony)).toMatchObject({ xp, heat: 0 });
  });

  it("adds and names a modifier", async () => {
    const card = await roll(player1, tony, [4, 4], { modifier: -3 });
    expect(await player1.text(card)).toContain(`${words("Card.situation")} −3`);
    expect(tracksOf(tony).xp).toBe(1);
  });

  it("is undone by its owner, and by no other player", async () => {
    const card = await roll(player1, tony, "miss", { illegal: true });
    expect(tracksOf(tony)).toMatchObject({ heat: 1, xp: 2 });
    expect(await player1.buttons(card)).toContain("undo");
    expect(await player2.buttons(card)).not.toContain("undo");

    await expect(player2.api.undo(card)).toBeRefused("undoNotYours");
    await player1.api.undo(card);
    expect(tracksOf(tony)).toMatchObject({ heat: 0, xp: 0 });
    expect(player1.history(tony).map(({ undone }) => undone)).toEqual([false, true]);
    await expect(mark(player1, card, "illegal")).toBeRefused("cardUndone");
  });

  it("counts beside another made at the same moment", async () => {
    await Promise.all([1, 2].map(() => roll(player1, tony, "miss", { illegal: true })));
    expect(tracksOf(tony)).toMatchObject({ heat: 2, xp: 4 });
  });

  it("is refused with its cause, and posts nothing", async () => {
    const { roll } = player1.api.mafia;
    await expect(roll(rosa, { stat: "wits" })).toBeRefused("notYours", { name: "Rosa" });
    await expect(roll(tony, {})).toBeRefused("whichStat");
    await expect(roll(tony, {})).rejects.toThrow(words("Refusal.whichStat"));
    await expect(roll(tony, { stat: "luck" })).toBeRefused("malformed", { field: "stat" });
    await expect(roll(tony, { stat: "wits", modifier: 21 })).toBeRefused("malformed", { field: "modifier" });
    await expect(roll(tony, { stat: "wits", override: true })).toBeRefused("gmOnly");
    await expect(gm.api.mafia.roll(docks, { stat: "wits" })).toBeRefused("wrongType", { name: "Docks" });
    expect(table.cards).toEqual([]);
  });

  it("is refused if its dice carry a bonus that the character does not have", async () => {
    const intent = { actor: tony.uuid, kind: "stat", item: null, stat: "wits", modifier: 0, certain: false };
    const dice = await table.dice("MoveRoll", "2d6 + 3", [4, 4]);
    const rest = { illegal: null, safe: null, target: null, override: false, visibility: "public" };
    await expect(player1.send("mafia.makeMove", { intent, dice, ...rest })).toBeRefused("staleBonus");
  });

  it.each([
    ...["arrested", "exiled", "retired", "gone", "dead"].map((status) => [status, { status }] as const),
    ["dying", { "wounds.value": 3 }] as const,
  ])("is refused to someone who is %s, unless the GM overrides it", async (obstacle, system) => {
    await given(tony, system);
    await expect(player1.api.mafia.roll(tony, { stat: "wits" })).toBeRefused(obstacle, { name: "Tony" });
    await expect(player1.api.mafia.attack(tony)).toBeRefused(obstacle, { name: "Tony" });
    await expect(gm.api.mafia.roll(tony, { stat: "wits" })).toBeRefused(obstacle);
    expect(await gm.text(await roll(gm, tony, "success", { override: true }))).toContain(
      words("Band.success"),
    );
  });

  it("gives an NPC neither heat nor XP", async () => {
    const before = stateOf(lou);
    const card = await roll(gm, lou, "miss", { illegal: true });
    expect(stateOf(lou)).toEqual(before);
    expect(await gm.buttons(card)).not.toContain("flip");
  });

  it("cannot reach someone else's character through a rewritten card", async () => {
    const card = await roll(player2, rosa, "miss");
    await player2.update(card, { "system.roller.uuid": tony.uuid });
    const author = player2.document.name;
    await expect(mark(gm, card, "illegal")).toBeRefused("notAuthors", { author, name: "Tony" });
    await player2.api.undo(card);
    expect([tracksOf(tony), tracksOf(rosa)]).toMatchObject([{ heat: 0, xp: 0 }, { xp: 0 }]);
  });

  it("marks one's own tracks with no GM online", async () => {
    await gm.leave();
    await mark(player1, await roll(player1, tony, "miss"), "illegal");
    expect(tracksOf(tony)).toMatchObject({ heat: 1, xp: 2 });
  });
});

describeFamily("a private roll", () => {
  it.each([
    ["gm", true, true],
    ["blind", false, true],
    ["self", true, false],
  ] as const)("in the %s mode stays off the sheet", async (mode, rollerSees, gmSees) => {
    const before = tony.toObject().system;
    await player1.setMode(mode);
    const card = await roll(player1, tony, "miss", { illegal: true });

    const texts = await Promise.all([player1, gm, player2].map((user) => user.text(card)));
    expect(texts.map((text) => text.includes(words("Band.miss")))).toEqual([rollerSees, gmSees, false]);
    expect(tony.toObject().system).toEqual(before);
    expect(table.cards).toHaveLength(1);
    expect(await player1.buttons(card)).not.toContain("approve");
  });

  it.each(["gm", "blind"])("in the %s mode lands once, at the GM's word", async (visibility) => {
    const card = await roll(player1, tony, "miss", { illegal: true, visibility });
    expect(await gm.buttons(card)).toContain("approve");
    await expect(approve(player1, card)).toBeRefused("gmOnly");
    await expect(approve(gm, card, "what the card said earlier")).toBeRefused("cardChanged");
    await approve(gm, card);
    await expect(approve(gm, card)).toBeRefused("alreadyApplied");
    expect(tracksOf(tony)).toMatchObject({ heat: 1, xp: 2 });
  });

  it("gives a blind roll away by no refusal", async () => {
    for (const band of ["success", "partial"] as const) {
      const card = await shoot(band, null, { visibility: "blind" });
      await expect(choose(player1, card, 0)).toBeRefused("gmOnly");
    }
  });

  it("that the GM made waits for the GM, and not for the player", async () => {
    table.queueFaces(FACES.partial);
    const card = await gm.api.mafia.attack(tony, { visibility: "gm" });
    const asked = words("Waiting.choice", { move: words("Fight.withFists") });
    expect(gm.waiting()).toContainEqual(expect.objectContaining({ what: asked }));
    expect(player1.waiting()).toEqual([]);
    await gm.api.undo(card);
    expect(gm.waiting()).toEqual([]);
  });

  it("wounds its target only at the GM's word", async () => {
    const card = await shoot("success", rosa, { visibility: "gm" });
    await approve(gm, card);
    await expect(affectTarget(player2, card)).toBeRefused("gmOnly");
    await affectTarget(gm, card);
    expect(tracksOf(rosa).wounds).toBe(2);
  });
});

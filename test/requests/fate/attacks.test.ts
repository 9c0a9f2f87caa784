import { beforeEach, describe, expect, it } from "vitest";
import { consequence, stunt } from "../../support/fate.ts";
import { PAIRINGS } from "../../support/table.ts";
import { anna, boris, gm, player1, player2, setScene, t, table, troll } from "./play.ts";
import { boosts, defend, invoke, item, marked, namesOf, points, roll, score, send } from "./play.ts";

describe.each(PAIRINGS)("an attack on generation $generation", (pairing) => {
  beforeEach(() => setScene(pairing));

  it("waits for the defence, then for the damage to be marked", async () => {
    const card = await roll(anna, "forceful", { dice: 1, target: boris });
    expect(await score(card)).toBe("4");
    expect(player2.waiting()).toMatchObject([{ card: card.uuid, who: "Boris" }]);
    await expect(player2.api.fate.settle(card)).toBeRefused("awaitsDefence", { name: "Boris" });
    await expect(defend(player1, card, "quick")).toBeRefused("notYours", { name: "Boris" });
    await expect(send(player1, "fate.waiveDefence", card)).toBeRefused("notYours", { name: "Boris" });

    await defend(player2, card, "quick");
    await expect(defend(player2, card, "quick", { dice: 4 })).toBeRefused("defended");
    await expect(send(player2, "fate.waiveDefence", card)).toBeRefused("defended");
    await expect(send(player1, "fate.arrange", card, { difficulty: 0 })).toBeRefused("defended");
    expect(await player1.buttons(card)).not.toContain("absorb");
    await expect(player1.api.fate.absorb(card)).toBeRefused("notYours", { name: "Boris" });

    await player2.api.fate.settle(card);
    expect([marked(boris), player2.waiting().length]).toEqual([[], 1]);
    await player2.api.fate.absorb(card);
    expect([marked(boris), player2.waiting()]).toEqual([[2], []]);
    await expect(player2.api.fate.absorb(card)).toBeRefused("settled");
  });

  it("harms an unlinked token, and not the actor that it was made from", async () => {
    const { actor: token } = await table.placeToken(troll);
    player1.target(token);
    const card = await roll(anna, "forceful");
    expect(gm.waiting()).toMatchObject([{ card: card.uuid, who: "Troll" }]);
    expect(await gm.buttons(card)).toContain("defend");
    await expect(defend(player2, card, "careful")).toBeRefused("notYours", { name: "Troll" });

    await defend(gm, card, "careful");
    await gm.api.fate.absorb(card, { boxes: [2] });
    expect([marked(token), marked(troll), gm.waiting()]).toEqual([[2], [], []]);
  });

  it("fells a mob's members, several to a hit and on each token apart", async () => {
    await table.setSetting("fateOneBoxPerHit", true);
    const system = {
      mob: true,
      ratedBy: "knacks",
      boxes: 3,
      consequenceSlots: { mild: 0, moderate: 0, severe: 0 },
    };
    const thugs = await table.createActor({ name: "Thugs", type: "fateNpc", system });
    const mobs = [];
    for (const dice of [0, 1, 3]) {
      const { actor: target } = await table.placeToken(thugs);
      const card = await roll(anna, "forceful", { dice, target });
      await defend(gm, card, "good");
      await gm.api.fate.absorb(card);
      mobs.push(target);
    }
    expect([thugs, ...mobs].map(({ system }) => system.status)).toEqual([
      "active",
      "active",
      "active",
      "takenOut",
    ]);
    expect([thugs, mobs[0], mobs[1]].map(marked)).toEqual([[], [1], [1, 1]]);

    await gm.api.fate.endScene();
    expect([marked(mobs[1]), mobs[2].system.status]).toEqual([[], "takenOut"]);
  });
});

describe("a defence", () => {
  beforeEach(() => setScene());

  it("takes a stunt, a modifier and a burden, as a roll does", async () => {
    const [sidestep, burden] = await table.give(
      anna,
      stunt("Sidestep", { effect: "bonus", action: "defend", amount: 2 }),
      consequence("Limp", "mild"),
    );
    const card = await roll(troll, "forceful", { target: anna });
    await defend(player1, card, "quick", { stunt: sidestep, modifier: 2, burden });
    expect(await score(card)).toBe("5:6 failure");
    await player1.api.fate.settle(card);
    expect(points().anna).toBe(4);
  });

  it("cannot take as a burden what the attacker has invoked", async () => {
    const [burden] = await table.give(anna, consequence("Limp", "mild"));
    const card = await roll(troll, "forceful", { target: anna });
    await invoke(troll, card, "Limp");
    await expect(defend(player1, card, "quick", { burden })).toBeRefused("aspectUsed");
  });

  it("is not rolled against an attacker who has been deleted", async () => {
    const card = await roll(anna, "forceful", { target: boris });
    await gm.do(() => anna.delete());
    await expect(defend(player2, card, "quick")).toBeRefused("actorGone");
    expect(player2.waiting()).toEqual([]);
  });
});

describe("a hit", () => {
  beforeEach(() => setScene());

  async function hitForFive() {
    const card = await roll(anna, "forceful", { dice: 4, target: boris });
    return defend(player2, card, "quick");
  }

  it("is absorbed in any way that covers it", async () => {
    const card = await hitForFive();
    const absorb = (way: object) => player2.api.fate.absorb(card, way);
    expect(await player1.api.fate.result(card)).toEqual({
      total: 7,
      opposition: 2,
      shifts: 5,
      outcome: "style",
    });
    await expect(player2.api.fate.settle(card, { choice: "boostInstead" })).toBeRefused("notYours", {
      name: "Anna",
    });
    await expect(absorb({ boxes: [3] })).toBeRefused("notEnoughAbsorbed", { shifts: 5 });
    await expect(absorb({ boxes: [4] })).toBeRefused("boxUnavailable", { name: "Boris" });
    await expect(absorb({ boxes: [1], consequences: ["mild", "mild"] })).toBeRefused("slotUnavailable");
    await expect(absorb({ consequences: "severe" })).toBeRefused("malformed", { field: "consequences" });
    await expect(absorb({ shifts: 3 })).toBeRefused("damageChanged");

    await absorb({ shifts: 5, boxes: [3], consequences: [{ severity: "mild", name: "Limp" }] });
    expect([marked(boris), namesOf(boris, "consequence")]).toEqual([[3], ["Limp"]]);
  });

  it("marks one box at most, where the table plays so", async () => {
    await table.setSetting("fateOneBoxPerHit", true);
    const card = await hitForFive();
    const ticked = { draft: { "box2-for-5": true, "box3-for-5": true } };
    expect(await player2.text(card, ticked)).toContain(t("Refused.oneBoxOnly"));
    expect(await player2.buttons(card, ticked)).not.toContain("absorb");
    await expect(player2.api.fate.absorb(card, { boxes: [2, 3] })).toBeRefused("oneBoxOnly");
  });

  it("that meets no defence says so, in place of a difficulty of 0", async () => {
    const waived = await roll(anna, "forceful", { target: boris });
    await send(player2, "fate.waiveDefence", waived);
    expect(await player1.text(waived)).toContain("Forceful +3 No defence Success");
    const hindered = await invoke(boris, waived, "Loyal friend", { effect: "hinder" });
    expect(await player1.text(hindered)).toContain("No defence Total 2 “Loyal friend” +2");

    const ruled = await send(gm, "fate.arrange", await roll(anna, "quick", { target: troll }), {
      difficulty: 1,
    });
    expect(await player1.text(ruled)).toContain("No defence, difficulty Total 1");
    expect(await player1.text(await roll(anna, "quick", { difficulty: 0 }))).toContain("Difficulty Total 0");
  });

  it("with style may be one less for a boost, and gives a free invoke on each consequence", async () => {
    const card = await roll(anna, "forceful", { dice: 4, target: boris });
    await send(player2, "fate.waiveDefence", card);
    expect(await score(card)).toBe("7:0 style");
    await send(player1, "fate.choose", card, { choice: "boostInstead" });
    const consequences = [
      { severity: "mild", name: "Split lip" },
      { severity: "moderate", name: "<b>Broken</b> arm" },
    ];
    await player2.api.fate.absorb(card, { consequences });
    expect([marked(boris), boosts(anna)]).toEqual([[], 1]);
    expect(item("Split lip").system).toMatchObject({ severity: "mild", freeInvokes: { players: 1 } });
    expect(await player1.text(card)).toContain("<b>Broken</b> arm");
  });

  it("takes out whoever has too little left", async () => {
    await table.give(boris, consequence("Split lip", "mild"), consequence("Broken arm", "moderate"));
    const card = await roll(anna, "forceful", { dice: 4, target: boris });
    await send(gm, "fate.arrange", card, { difficulty: -6 });
    expect(await player2.text(card)).toContain(t("Absorb.tooMuch", { name: "Boris" }));
    await player2.api.fate.absorb(card);
    expect([boris.system.status, marked(boris)]).toEqual(["takenOut", []]);
    expect(await player1.text(card)).toContain(t("Effect.takenOut", { name: "Boris", victor: "Anna" }));
  });

  it("takes out a mob with its last member", async () => {
    await gm.update(troll, { "system.mob": true });
    await gm.api.fate.absorb(await roll(anna, "forceful", { target: troll, difficulty: 0 }));
    expect(troll.system.status).toBe("takenOut");
  });
});

describe("conceding", () => {
  beforeEach(() => setScene());

  it("pays one point, and one for each consequence of this scene, and calls off every attack", async () => {
    await table.give(boris, consequence("Limp", "mild"), consequence("Old scar", "severe", { fresh: false }));
    await roll(troll, "forceful", { target: boris });
    const latest = await roll(troll, "forceful", { target: boris });
    await expect(player1.api.fate.concede(boris)).toBeRefused("notYours", { name: "Boris" });
    expect(await player2.api.fate.concede(boris)).toBe(latest);
    expect([boris.system.status, points().boris, player2.waiting()]).toEqual(["conceded", 5, []]);
    await expect(player2.api.fate.concede(boris)).toBeRefused("alreadyOut", { name: "Boris" });
  });

  it("on a given card pays an NPC's point into the pool, until the GM reopens it", async () => {
    const first = await roll(anna, "forceful", { target: troll });
    await roll(boris, "forceful", { target: troll });
    expect(await gm.api.fate.concede(troll, first)).toBe(first);
    expect(points().pool).toBe(3);
    await send(gm, "fate.reopen", first);
    expect([troll.system.status, points().pool]).toEqual(["active", 2]);
  });

  it("is too late from a lost defence until its damage is marked", async () => {
    const card = await roll(troll, "forceful", { dice: 2, target: anna });
    expect(await player1.buttons(card)).toContain("concede");
    await defend(player1, card, "quick");
    expect(await player1.buttons(card)).not.toContain("concede");
    await expect(player1.api.fate.concede(anna)).toBeRefused("tooLateToConcede", { name: "Anna" });
    await player1.api.fate.absorb(card);

    const notice = await player1.api.fate.concede(anna);
    expect(points().anna).toBe(4);
    expect(await player2.text(notice)).toContain(t("Effect.conceded", { name: "Anna", count: 1 }));
  });

  it("is too late while an undefended hit waits", async () => {
    await player2.api.fate.settle(await roll(anna, "forceful", { target: boris, difficulty: 1 }));
    await expect(player2.api.fate.concede(boris)).toBeRefused("tooLateToConcede", { name: "Boris" });
  });

  it("is too late once the defence is waived", async () => {
    const card = await roll(troll, "forceful", { target: anna });
    const other = await roll(troll, "quick", { target: anna });
    await send(player1, "fate.waiveDefence", card);
    for (const each of [card, other]) expect(await player1.buttons(each)).not.toContain("concede");
    for (const each of [card, other, undefined])
      await expect(player1.api.fate.concede(anna, each)).toBeRefused("tooLateToConcede", { name: "Anna" });
  });

  it("pays once in a scene, and then only for new consequences", async () => {
    const concedeAgain = async () => {
      await player1.update(anna, { "system.status": "active" });
      return player1.api.fate.concede(anna);
    };
    await concedeAgain();
    expect(await gm.text(await concedeAgain())).toContain(t("Effect.concededAgain", { name: "Anna" }));
    expect([anna.system.status, points().anna]).toEqual(["conceded", 4]);
    await table.give(anna, consequence("Limp", "mild"));
    await concedeAgain();
    expect(points().anna).toBe(5);
    await gm.api.fate.endScene();
    await concedeAgain();
    expect(points().anna).toBe(6);
  });

  it("is open again after a lost defence whose attacker has been deleted", async () => {
    await defend(player1, await roll(troll, "forceful", { target: anna }), "careful");
    await expect(player1.api.fate.concede(anna)).toBeRefused("tooLateToConcede", { name: "Anna" });
    await gm.do(() => troll.delete());
    await player1.api.fate.concede(anna);
    expect(anna.system.status).toBe("conceded");
  });
});

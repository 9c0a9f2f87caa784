import { describe, expect, it } from "vitest";
import { CONFIG } from "../host/core/config.ts";
import { openTable, PAIRINGS, type Untyped } from "../support/table.ts";

const [FRIENDLY, HOSTILE, TO_OWNER] = [1, -1, 40];
const looks = ({ name, texture }: Untyped) => [name, texture.src];

describe.each(PAIRINGS)("tokens: %o", (pairing) => {
  it.each([
    ["fateCharacter", "fate-characters", "stressLeft", true],
    ["mafiaCharacter", "mafia-characters", "wounds", true],
    ["fateNpc", "fate-npcs", "stressLeft", false],
    ["mafiaNpc", "mafia-npcs", "wounds", false],
  ])("sets up a %s, new or ready-made", async (type, pack, bar, isCharacter) => {
    const table = await openTable(pairing);
    const ready = (await table.entries(pack)).find((entry) => entry.type === type);
    for (const data of [{ name: "New", type }, ready])
      expect((await table.createActor(data)).prototypeToken).toMatchObject({
        actorLink: isCharacter,
        bar1: { attribute: bar },
        displayBars: TO_OWNER,
        sight: { enabled: isCharacter },
        disposition: isCharacter ? FRIENDLY : HOSTILE,
      });
  });

  it("offers no status in the token's menu that the sheet would take off again", async () => {
    await openTable(pairing);
    expect(CONFIG.statusEffects.filter(({ hud }) => hud !== false).map(({ id }) => id)).toEqual(["dead"]);
  });

  describe.each(["fate", "mafia"])("in %s", (game) => {
    it("carries a new name and portrait to every token that has none of its own", async () => {
      const table = await openTable(pairing);
      const hero = await table.createActor({ name: "Vito", type: `${game}Character` }, { owner: "player1" });
      const plain = await table.placeToken(hero);
      const masked = await table.placeToken(hero, { name: "A stranger", texture: { src: "mask.png" } });

      await table.player1.update(hero, { img: "first.png" });
      await table.player1.update(hero, { name: "Luca", img: "second.png" });
      expect([hero.prototypeToken, plain, masked].map(looks)).toEqual([
        ["Luca", "second.png"],
        ["Luca", "second.png"],
        ["A stranger", "mask.png"],
      ]);

      await table.player1.update(hero, { "prototypeToken.texture.src": "own.png" });
      await table.player1.update(hero, { img: "third.png" });
      expect(hero.prototypeToken.texture.src).toBe("own.png");
    });

    it("renames an unlinked token with its own actor, and the others with theirs", async () => {
      const table = await openTable(pairing);
      const thugs = await table.createActor({ name: "Thug", type: `${game}Npc` });
      const tokens = [await table.placeToken(thugs), await table.placeToken(thugs)];
      await table.gm.update(tokens[0].actor, { name: "Sal" });
      await table.gm.update(thugs, { name: "Guard" });
      expect(tokens.map(({ name }) => name)).toEqual(["Sal", "Guard"]);
    });

    it("gives a duplicate its own token name and the original's token settings", async () => {
      const table = await openTable(pairing);
      const hero = await table.createActor({ name: "Vito", type: `${game}Character` });
      const settings = { actorLink: false, displayBars: 0, disposition: 0, bar1: { attribute: null } };
      await table.gm.update(hero, { prototypeToken: settings });
      const source = { ...hero.toObject(), _id: null, _stats: { duplicateSource: hero.uuid } };
      const copy = await table.createActor({ ...source, name: "Vito (Copy)" });
      expect(copy.prototypeToken).toMatchObject({ ...settings, name: "Vito (Copy)" });
    });
  });
});

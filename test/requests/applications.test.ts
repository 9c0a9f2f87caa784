import { describe, expect, it } from "vitest";
import { openTable, PAIRINGS, type Table, type Untyped } from "../support/table.ts";

const DRAFT = { application: { status: "draft" } };
const QUICK = "FAF.Fate.Approach.quick";
const stunt = (name: string, system: object = {}) => ({ name, type: "stunt", system });
const apply = (table: Table, type: string, items: object[] = []) =>
  table.createActor({ name: "Vera", type, system: DRAFT, items }, { owner: "player1" });

/** As the draft's window stores it. */
const writeDraft = ({ player1 }: Table, changes: object = {}) => {
  const draft = { _id: "vera000000000000", name: "Vera", type: "fateCharacter", items: [], submitted: true };
  const text = `draft:${JSON.stringify({ ...draft, ...changes })}`;
  return player1.do(() => player1.document.setFlag("fate-and-family", "application", text));
};

it("an applicant does nothing in play that takes no roll, either", async () => {
  const table = await openTable();
  await table.setSetting("fateCompels", true);
  const [vera, vito] = [await apply(table, "fateCharacter"), await apply(table, "mafiaCharacter")];
  const rosa = await table.createActor({ name: "Rosa", type: "mafiaCharacter" }, { owner: "player1" });
  const [trick, trouble] = await table.give(vera, stunt("A trick"), { name: "Debts", type: "aspect" });
  const [barber] = await table.give(vito, { name: "The barber", type: "contact" });
  const party = ({ uuid, name }: Untyped) => ({ uuid, name });
  const attempts = {
    "fate.concede": { actor: vera.uuid },
    "fate.useStunt": { stunt: trick.uuid },
    "fate.offerCompel": { aspect: trouble.uuid, by: vera.uuid },
    "mafia.transfer": { from: vito.uuid, to: rosa.uuid, amount: 1, reason: "" },
    "mafia.recordFavour": { creditor: party(vito), debtor: party(rosa), reason: "" },
    "mafia.askFavour": { contact: barber.uuid, wish: "" },
    "mafia.treatWound": { actor: vito.uuid, treatment: "medic" },
    "mafia.changeRespect": { actor: vito.uuid, step: "suspect", reason: "" },
  };
  for (const [name, payload] of Object.entries(attempts))
    await expect(table.player1.send(name, payload), name).toBeRefused("notInPlay");
});

describe.each(PAIRINGS)("applications: %o", (pairing) => {
  it.each(["fate", "mafia"])("keeps a %s character out of every cast until approval", async (game) => {
    const table = await openTable(pairing);
    const { gm, player1 } = table;
    const vera = await apply(table, `${game}Character`);
    const start = () => gm.api.episodes.start({ name: "The heist", game, cast: [vera] });

    await player1.api.applications.submit(vera);
    expect(vera.system.application.status).toBe("submitted");
    await expect(start()).toBeRefused("draft");
    const { fate, mafia } = player1.api;
    const rolling =
      game === "fate" ? fate.roll(vera, { approach: "quick" }) : mafia.roll(vera, { stat: "wits" });
    await expect(rolling).toBeRefused("notInPlay");
    await expect(player1.api.applications.approve(vera)).toBeRefused("gmOnly");

    await gm.api.applications.sendBack(vera, "Too strong");
    expect(vera.system.application).toMatchObject({ status: "draft", comment: "Too strong" });
    expect(player1.history(vera)[0]?.lines.join()).toContain("Too strong");

    await gm.leave();
    await player1.api.applications.submit(vera);
    await gm.join();
    await gm.api.applications.approve(vera);
    expect(vera.system.application).toEqual({ status: "approved", comment: "", approvedBy: gm.id });
    await expect(player1.api.applications.submit(vera)).toBeRefused("approved");
    await expect(gm.api.applications.approve(vera)).toBeRefused("approved");
    expect((await start()).system.cast).toEqual([vera.uuid]);
  });

  it("refuses what is not a player character", async () => {
    const table = await openTable(pairing);
    const npc = await table.createActor({ name: "Thug", type: "fateNpc" });
    await expect(table.gm.api.applications.approve(npc)).toBeRefused("wrongType");
    await expect(table.gm.api.applications.submit(undefined)).toBeRefused("malformed");
  });

  it("makes a submitted draft an actor once, when a GM comes, and never an approved one", async () => {
    const table = await openTable(pairing);
    await table.setSetting("applications", true);
    await writeDraft(table, { submitted: false });
    await table.gm.leave();
    await writeDraft(table, { ownership: { default: 3 }, system: { application: { status: "approved" } } });
    expect(table.world.Actor ?? []).toEqual([]);

    await table.gm.join();
    await table.gm2.join();
    const [vera, ...others] = table.world.Actor;
    expect(others).toEqual([]);
    expect(vera.system.application.status).toBe("submitted");
    expect(vera.ownership).toMatchObject({ default: 0, [table.player1.id]: 3 });
    expect(table.player1.document.character.name).toBe("Vera");
    expect(table.player1.document.getFlag("fate-and-family", "application")).toBe("");
  });

  it("keeps a draft that could not be made an actor, and says so", async () => {
    const table = await openTable(pairing);
    await table.setSetting("applications", true);
    await table.createActor({ _id: "vera000000000000", name: "The baron", type: "fateNpc" });
    await writeDraft(table);
    expect(table.world.Actor.map(({ name }: Untyped) => name)).toEqual(["The baron"]);
    expect(table.gm.notifications()).toEqual([table.t("FAF.Application.notReceived", { name: "Player 1" })]);
    expect(table.player1.document.getFlag("fate-and-family", "application")).toContain('"submitted":false');
  });

  it("gathers each new stunt once in a list that players can read", async () => {
    const table = await openTable(pairing);
    const quick = stunt("Dash", { approach: "quick" });
    for (const items of [[quick], [quick, stunt("Dash", { approach: "clever" }), stunt("Hide")]])
      await table.gm.api.applications.approve(await apply(table, "fateCharacter", items));
    const [folder, ...others] = table.world.Folder;
    expect(others).toEqual([]);
    expect(table.world.Item.map((item: Untyped) => [item.name, item.folder, item.ownership.default])).toEqual(
      ["Dash", "Dash", "Hide"].map((name) => [name, folder._id, 2]),
    );
  });

  it.each([
    ["fateCharacter", "system.approaches.quick", "stunt", "boost", QUICK],
    ["fateCharacter", "system.approaches.quick", "aspect", "consequence", QUICK],
    ["mafiaCharacter", "system.stats.wits", "move", "weapon", "FAF.Mafia.Stat.wits"],
  ])("records who changed a %s's %s or %s after approval", async (type, path, itemType, other, label) => {
    const table = await openTable(pairing);
    const { gm, player1 } = table;
    const vera = await apply(table, type);
    await player1.update(vera, { [path]: 1 });
    expect(gm.history(vera)).toEqual([]);
    await gm.api.applications.approve(vera);

    await gm.leave();
    await player1.update(vera, { [path]: 3, "system.notes": "<p>Tall</p>" });
    await gm.join();
    const unreviewed = other === "boost" ? { type: "aspect", system: { kind: "boost" } } : { type: other };
    const given = [
      { name: "Dash", type: itemType },
      { name: "Other", ...unreviewed },
    ];
    const [item] = await player1.do(() => vera.createEmbeddedDocuments("Item", given));
    await player1.update(item, { name: "Run" });
    await gm.do(() => item.delete());

    const rows = gm.history(vera).slice(0, -1).reverse();
    expect(rows.map(({ who, lines }) => [who, ...lines])).toEqual([
      ["Player 1", `${table.t(label)}: 1 → 3`],
      ["Player 1", table.t("FAF.Ledger.added", { name: "Dash" })],
      ["Player 1", expect.stringMatching(/: Dash → Run$/)],
      ["Gamemaster", table.t("FAF.Ledger.removed", { name: "Run" })],
    ]);
    expect(path.split(".").reduce((value, key) => value[key], vera)).toBe(3);
  });

  it("records an aspect that is made into one that the GM does not review", async () => {
    const table = await openTable(pairing);
    const vera = await apply(table, "fateCharacter", [
      { name: "In debt", type: "aspect", system: { kind: "trouble" } },
    ]);
    await table.gm.api.applications.approve(vera);
    const [trouble] = vera.items.contents;
    await table.player1.update(trouble, { "system.kind": "situation" });
    await table.player1.update(trouble, { name: "Soaked" });
    const [from, to] = ["trouble", "situation"].map((kind) => table.t(`FAF.Fate.AspectKind.${kind}`));
    expect(table.gm.history(vera)[0]?.lines).toEqual([expect.stringContaining(`${from} → ${to}`)]);
  });

  it.each(["fateCharacter", "mafiaCharacter"])(
    "lets Import Data neither approve a %s nor go unnoticed",
    async (type) => {
      const table = await openTable(pairing);
      const { gm, player1 } = table;
      const vera = await apply(table, type);
      const file = JSON.stringify({ name: "Vera", type, system: { application: { status: "approved" } } });
      await player1.do(() => vera.importFromJSON(file));
      expect(vera.system.application.status).toBe("draft");

      await gm.api.applications.approve(vera);
      await player1.do(() => vera.importFromJSON(file));
      expect(gm.history(vera)[0]).toMatchObject({
        who: "Player 1",
        lines: [table.t("FAF.Application.imported")],
      });
    },
  );

  it("records a request's change once, and nothing at a table with no applications", async () => {
    const table = await openTable(pairing);
    const hero = await table.createActor({ name: "Vera", type: "fateCharacter", items: [stunt("Dash")] });
    await table.gm.update(hero, { "system.approaches.quick": 1 });
    expect(table.gm.history(hero)).toEqual([]);

    await table.setSetting("applications", true);
    const edit = { by: 1 };
    await table.gm.send("editByHand", { document: hero.uuid, path: "system.approaches.quick", edit });
    await table.gm.send("editByHand", { document: hero.items.contents[0].uuid, path: "system.amount", edit });
    expect(table.gm.history(hero)).toHaveLength(2);
    await table.gm.update(hero, { "system.approaches.quick": 5 });
    expect(table.gm.history(hero)).toHaveLength(3);
  });
});

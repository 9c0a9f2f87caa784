import { expect, it } from "vitest";
import type { Untyped } from "../../support/table.ts";
import {
  affectTarget,
  aim,
  describeFamily,
  given,
  giveMove,
  gm,
  lou,
  player1,
  player2,
  roll,
  rosa,
  shoot,
  table,
  tony,
  tracksOf,
  words,
} from "./family.ts";

function bringIn(npc: Untyped, { count = 1, episode = null, name = "" }: Untyped = {}) {
  return gm.send("mafia.bringIn", { episode: episode?.uuid ?? null, npc: npc?.uuid ?? null, name, count });
}

function playJob(job: Untyped, episode: Untyped = null) {
  return gm.send("mafia.playJob", { episode: episode?.uuid ?? null, job: job?.uuid ?? null });
}

const start = (name: string, ...cast: Untyped[]) => gm.api.episodes.start({ name, game: "mafia", cast });
const stored = (type: string) => table.world.Actor.filter((each: Untyped) => each.type === type);

function presentAt(episode: Untyped = stored("campaign")[0]): Untyped[] {
  return episode.system.present.map((uuid: string) => table.find(uuid));
}

const namesAt = (episode?: Untyped) => presentAt(episode).map(({ name }) => name);

async function tonysTargets() {
  const controls = await player1.controls(await shoot("success"), { panel: "target" });
  return controls.filter(({ action }) => action === "aim").map(({ text }) => text);
}

describeFamily("those who are present", () => {
  it("plays the same job after Import Data", async () => {
    const played = await table.createActor({ name: "The bank", type: "mafiaScene" });
    const prepared = await table.createActor({ name: "The docks", type: "mafiaScene" });
    await playJob(played);
    const [first, second] = [JSON.stringify(played), JSON.stringify(prepared)];
    await gm.do(() => prepared.importFromJSON(first));
    await gm.do(() => played.importFromJSON(second));
    expect([played.system.current, prepared.system.current]).toEqual([true, false]);
  });

  it("can be aimed at with no map, though out of a player's sight, until they are sent away", async () => {
    await gm.update(lou, { "ownership.default": 0 });
    await bringIn(lou);
    await bringIn(null, { name: "Doorman" });
    expect(await tonysTargets()).toEqual(["Lou", "Doorman", "Rosa"]);
    await gm.send("mafia.sendAway", { episode: null, npc: lou.uuid });
    expect(await tonysTargets()).toEqual(["Doorman", "Rosa"]);
    await expect(bringIn(null)).toBeRefused("Present.nameless");
    await expect(bringIn(tony)).toBeRefused("actorGone");
  });

  it("come as numbered, unhurt copies, each with wounds of their own", async () => {
    await given(lou, { "wounds.value": 1 });
    await table.give(lou, { name: "Knife", type: "weapon" });
    await bringIn(lou, { count: 2 });
    await bringIn(lou, { count: 2 });
    expect(namesAt()).toEqual(["Lou 1", "Lou 2", "Lou 3", "Lou 4"]);
    await affectTarget(gm, await shoot("success", presentAt()[1]));
    expect([lou, ...presentAt()].map(({ system }) => system.wounds.value)).toEqual([1, 0, 2, 0, 0]);
    expect(presentAt()[0].items.getName("Knife")).toBeDefined();
  });
});

describeFamily("an episode of Mafia", () => {
  it("keeps its people and targets to itself", async () => {
    const [bank, club] = [await start("Bank", tony), await start("Club", rosa)];
    await bringIn(lou, { episode: club });
    await bringIn(lou, { episode: bank });
    expect([namesAt(club), namesAt(bank), await tonysTargets()]).toEqual([["Lou"], ["Lou 1"], ["Lou 1"]]);
    await expect(shoot("success", rosa)).toBeRefused("apart");
    await expect(aim(player1, await shoot("success"), lou)).toBeRefused("apart");
  });

  it("has a safe place of its own", async () => {
    const bank = await start("Bank", tony);
    const miss = async () => {
      await roll(player1, tony, "miss", { illegal: true });
      await roll(player2, rosa, "miss", { illegal: true });
      return [tony, rosa].map((actor) => tracksOf(actor).heat);
    };
    await table.setSetting("mafiaSafePlace", true);
    expect(await miss()).toEqual([1, 0]);
    await table.setSetting("mafiaSafePlace", false);
    await given(bank, { safePlace: true });
    expect(await miss()).toEqual([1, 1]);
  });

  it("closes its own open cards when it ends, says how its cast stands, and can be undone", async () => {
    const bank = await start("Bank", tony);
    await bringIn(lou, { episode: bank });
    const hit = await shoot("success", lou);
    await given(rosa, { "heat.value": 1 });
    const elsewhere = await player2.api.mafia.lieLow(rosa);
    const ending = await gm.api.episodes.end(bank);
    expect(await player1.text(ending)).toContain(
      words("Screen.closingLine", { name: "Tony", state: words("Condition.unhurt"), heat: 0, bucks: 3 }),
    );
    expect(gm.waiting()).toMatchObject([{ card: elsewhere.uuid }]);
    await expect(affectTarget(gm, hit)).toBeRefused("Card.closed");
    expect(await gm.api.episodes.of(lou)).toBeNull();

    await gm.api.undo(ending);
    await affectTarget(gm, hit);
    expect(lou.system.wounds.value).toBe(2);
  });
});

describeFamily("an open move", () => {
  it.each(["roller", "target"])("is closed when its %s goes to another table", async (who) => {
    const hit = await shoot("success", rosa);
    const stays = who === "roller" ? rosa : tony;
    await given(stays, { "heat.value": 1 });
    const other = await gm.api.mafia.lieLow(stays);
    await start("Bank", who === "roller" ? tony : rosa);
    expect([player2.waiting(), gm.waiting()]).toMatchObject([[], [{ card: other.uuid }]]);
    expect(await player2.text(hit)).toContain(words("Card.closed"));
    await expect(affectTarget(player2, hit)).toBeRefused("Card.closed");
  });

  it("lists no effect that will now never land", async () => {
    await given(tony, { "heat.value": 1 });
    const cards = [await shoot("success", rosa), await player1.api.mafia.lieLow(tony)];
    const effects = async () =>
      (await Promise.all(cards.map((card) => gm.text(card)))).map((text) => /\p{L} (\+2|−1)/u.test(text));
    expect(await effects()).toEqual([true, true]);
    await start("Bank", tony);
    expect(await effects()).toEqual([false, false]);
  });

  it("still offers the advance that it earned once it is closed", async () => {
    const bank = await start("Bank", tony);
    await given(tony, { "xp.value": 4 });
    const effects = ["xp", "clock"].map((kind) => ({ kind, amount: 1 }));
    const card = await player1.api.mafia.roll(tony, { move: await giveMove(tony, effects) });
    await gm.api.episodes.move([tony], null);
    expect([bank.system.cast, card.system.closed, player1.waiting().length]).toEqual([[], true, 1]);
    expect(await player1.buttons(card)).toContain("chooseAdvance");
  });

  it("goes no further once its episode is deleted, whose job is then only prepared", async () => {
    const bank = await start("Bank", tony, rosa);
    const job = await table.createActor({ name: "The vault", type: "mafiaScene" });
    await playJob(job, bank);
    const hit = await shoot("success", rosa);
    await gm.do(() => bank.delete());
    expect([player2.waiting(), job.system.current, job.ownership.default]).toEqual([[], false, 0]);
    await expect(affectTarget(player2, hit)).toBeRefused("Card.closed");
  });
});

describeFamily("the boxed job", () => {
  const importJob = async () => table.createActor(await table.entry("mafia-npcs", "ice-house"));

  it("brings its people, and their gang as a crew, once", async () => {
    const job = await importJob();
    await playJob(job);
    const [foreman, gunman, ma] = await Promise.all(
      ["foreman", "gunman", "ma-callahan"].map(async (slug) => (await table.entry("mafia-npcs", slug)).name),
    );
    expect(namesAt()).toEqual([foreman, `${gunman} 1`, `${gunman} 2`]);
    const { members } = stored("mafiaCrew").at(-1).system;
    expect(members.map(({ uuid }: Untyped) => table.find(uuid).name)).toEqual([ma, ...namesAt()]);
    await expect(playJob(job, await start("Bank", tony))).toBeRefused("Job.played");

    await playJob(null);
    expect(namesAt()).toEqual([]);
    await playJob(job);
    expect([namesAt()[0], stored("mafiaCrew").length]).toEqual([foreman, 2]);
  });

  it("closes its open cards with it, and Undo opens both again", async () => {
    const job = await importJob();
    await playJob(job);
    await bringIn(lou);
    const hit = await shoot("success", lou);
    await gm.send("mafia.callForRoll", { actors: [tony.uuid], stat: "wits", illegal: false, stakes: "" });
    await playJob(null);
    const closing = table.lastCard;
    expect(await player1.text(closing)).toContain(words("Job.closed"));
    expect([gm.waiting(), player1.waiting()]).toEqual([[], []]);
    await expect(affectTarget(gm, hit)).toBeRefused("Card.closed");

    await gm.api.undo(closing);
    expect(player1.waiting()).toHaveLength(1);
    await affectTarget(gm, hit);
    expect([job.system.current, namesAt().at(-1), lou.system.wounds.value]).toEqual([true, lou.name, 2]);
  });

  it("is not opened again by Undo once its table has another", async () => {
    const write = (name: string) => table.createActor({ type: "mafiaScene", name });
    await playJob(await write("The bank"));
    await playJob(null);
    const closing = table.lastCard;
    await playJob(await write("The train"));
    await expect(gm.api.undo(closing)).toBeRefused("undoBlocked");
  });

  it("keeps its clocks at the table that plays it, and is free again when that episode ends", async () => {
    const [job, bank] = [await importJob(), await start("Bank", tony)];
    await playJob(job, bank);
    const clocksOffered = async (card: Untyped) =>
      (await gm.buttons(card, { panel: "clock" })).filter((action) => action === "tick");
    expect(await clocksOffered(await roll(player1, tony, "miss"))).toHaveLength(2);
    expect(await clocksOffered(await roll(player2, rosa, "miss"))).toEqual([]);
    await gm.api.episodes.end(bank);
    await playJob(job);
    expect(await clocksOffered(await roll(player2, rosa, "miss"))).toHaveLength(2);
  });
});

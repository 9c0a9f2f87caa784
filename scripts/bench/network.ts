/** How long a player waits for a click when every message is delayed. docs/performance.md explains the method. */
import { createActors } from "../../test/browser/support/actors.ts";
import type { Seat } from "../../test/browser/support/seat.ts";
import type { Table } from "../../test/browser/support/table-core.ts";
import type { OpenTable } from "../../test/browser/support/with-tables.ts";
import { ANNA, extra, sceneWith, TROLL } from "../../test/support/fate.ts";
import { median } from "./measure.ts";
import type { Section } from "./report.ts";

const DELAY_MS = 150;
const RUNS = 5;
const CAST = 30;
const LEDGER_LENGTH = 100;

/** A plan that changes an item waits for its journal, and then for the item. */
const WITH_ITEM = 4.3;

/** Scripts for the player's page. */
interface Click {
  /** Untimed, with no delay. */
  prepare?: () => Promise<unknown>;
  act: string;
  /** True once the result has reached the player. */
  proof: string;
}

const SHORTHAND = `
  const [anna, tony, troll] = ["Anna", "Tony", "Troll"].map((name) => game.actors.getName(name));
  const { fate, mafia } = game.system.api;
  const fog = () => game.actors.getName("Bridge").items.getName("Thick fog");
  const card = () => game.messages.contents.at(-1);
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const plus = () => tony.sheet.element.querySelector('[data-path="system.bucks"] [data-step="1"]');
  const [messages, bucks] = [game.messages.size, tony.system.bucks];`;

const NEW_CARD = "game.messages.size > messages";
const ILLEGAL_MISS = 'host.queueFaces([1, 2]), mafia.roll(tony, { stat: "wits", illegal: true })';

function run<Result>(seat: Seat, script: string): Promise<Result> {
  return seat.page.evaluate(`(async () => { ${SHORTHAND}\n${script} })()`);
}

async function timeOnce(table: Table, player: Seat, { prepare, act, proof }: Click): Promise<number> {
  table.delay(0);
  await prepare?.();
  await table.quiet();
  table.delay(DELAY_MS);
  return lap(player, act, proof).finally(() => table.quiet());
}

function lap(player: Seat, act: string, proof: string): Promise<number> {
  return run(
    player,
    `const start = performance.now();
    void (async () => { ${act}; })();
    while (!(${proof})) {
      if (performance.now() > start + 60000) throw new Error(${JSON.stringify(`${act} did not lead to ${proof}`)});
      await pause(2);
    }
    return performance.now() - start;`,
  );
}

/** What the server sends to a client who only watches. The host adds whole documents, `roots`, which Foundry does not. */
async function bytesSent(table: Table, onlooker: Seat, action: () => Promise<unknown>): Promise<number> {
  const link = [...table.host.hub.links].find(({ userId }) => userId === onlooker.userId);
  if (!link) return NaN;
  const send = link.send.bind(link);
  let bytes = 0;
  link.send = (message) => {
    bytes += Buffer.byteLength(
      JSON.stringify(message, (key, value: unknown) => (key === "roots" ? undefined : value)),
    );
    send(message);
  };
  await action();
  link.send = send;
  return bytes;
}

export async function network(open: OpenTable): Promise<Section> {
  const table = await open();
  const [gm, player, onlooker] = [
    await table.join("gm"),
    await table.join("player1"),
    await table.join("player2"),
  ];
  const { anna, tony, troll } = await createActors(table, {
    anna: [ANNA, { owner: "player1" }],
    tony: [{ name: "Tony", type: "mafiaCharacter" }, { owner: "player1" }],
    troll: [TROLL],
  });
  await table.createActor(sceneWith(troll));
  await player.openSheet(tony);

  const time = async (click: Click, runs = RUNS): Promise<number> => {
    const laps = [];
    while (laps.length < runs) laps.push(await timeOnce(table, player, click));
    return median(laps);
  };
  const rows: Section["rows"] = [];
  const add = (label: string, figure: number, most: number, unit: string, digits = 1): void =>
    void rows.push({
      cells: [label, `${figure.toFixed(digits)}${unit}`],
      budget: { text: `${most}${unit}`, isMet: figure <= most },
    });

  const unit = await time({ act: 'ChatMessage.create({ content: "Hello" })', proof: NEW_CARD });
  const coolOff = (): Promise<unknown> => gm.update(tony, { "system.heat.value": 0, "system.xp.value": 0 });
  const miss = { prepare: coolOff, act: ILLEGAL_MISS, proof: `${NEW_CARD} && tony.system.heat.value === 1` };
  const clicks: [label: string, most: number, click: Click][] = [
    [
      "A roll that changes nothing else",
      1.3,
      { act: 'fate.roll(anna, { approach: "quick" })', proof: NEW_CARD },
    ],
    [
      "An invoke",
      2.3,
      {
        prepare: () =>
          run(
            player,
            'await anna.update({ "system.fatePoints": 3 }); await fate.roll(anna, { approach: "quick" });',
          ),
        act: 'fate.invoke(card(), { actor: anna, aspect: anna.items.contents[0], effect: "bonus" })',
        proof: "card().system.invokes.length === 1 && anna.system.fatePoints === 2",
      },
    ],
    [
      "An absorb",
      2.3,
      {
        prepare: () =>
          run(
            gm,
            `await anna.update({ "system.stress.box1": false });
        host.queueFaces([0, 0, 0, 0, 0, 0, 0, 0]);
        await fate.defend(await fate.roll(troll, { approach: "forceful", action: "attack", target: anna }), { approach: "quick" });`,
          ),
        act: "fate.absorb(card(), { boxes: [1] })",
        proof: "card().system.settled && anna.system.stress.box1",
      },
    ],
    ["An illegal miss", 2.3, miss],
    [
      "A free invoke, which also changes an item",
      WITH_ITEM,
      {
        prepare: async () => {
          await run(gm, 'await fog().update({ "system.freeInvokes.players": 1 });');
          await run(player, 'await fate.roll(anna, { approach: "quick" });');
        },
        act: 'fate.invoke(card(), { actor: anna, aspect: fog(), effect: "bonus" })',
        proof: "card().system.invokes.length === 1 && fog().system.freeInvokes.players === 0",
      },
    ],
    [
      "Five quick clicks on +",
      4,
      {
        act: "for (let click = 0; click < 5; click++) await (plus().click(), pause(60))",
        proof: "tony.system.bucks === bucks + 5",
      },
    ],
  ];
  for (const [label, most, click] of clicks) add(label, (await time(click)) / unit, most, "×", 2);
  const sign = { act: "plus().click()", proof: 'plus().ariaBusy === "true"' };
  add("The first sign that a click was taken", await time(sign), 100, " ms", 0);

  table.delay(0);
  const box = (await player.openSheet(anna)).locator('.faf-fate-boxes [data-action="toggle"]').first();
  for (let tick = 0; tick < LEDGER_LENGTH; tick += 1) await player.click(box);
  const bytes = await bytesSent(table, onlooker, () => player.click(box));
  add("Sent to each client for a stress tick, with a full ledger", bytes / 1000, 2, " KB");

  await run(
    gm,
    `await Actor.createDocuments(${JSON.stringify(Array.from({ length: CAST - 1 }, (_, number) => extra(number)))});`,
  );
  const behindEnding = [];
  while (behindEnding.length < RUNS) {
    table.delay(0);
    await coolOff();
    await run(
      gm,
      `await Actor.updateDocuments(game.actors.filter(({ type }) => type === "fateCharacter")
      .map(({ id }) => ({ _id: id, "system.fatePoints": 0, "system.stress.box1": true })));`,
    );
    await table.quiet();
    table.delay(DELAY_MS);
    await run(gm, "void fate.endEpisode();");
    behindEnding.push(await lap(player, miss.act, `card().type === "mafiaMove" && ${miss.proof}`));
    await table.quiet();
  }
  add(`An illegal miss behind End Episode for ${CAST} characters`, median(behindEnding) / 1000, 2, " s");

  const wake = await table.freeze(gm);
  const alone = { ...miss, prepare: () => player.update(tony, { "system.heat.value": 0 }) };
  add("An illegal miss while the GM is frozen", (await time(alone, 1)) / 1000, 3, " s");
  add("Each later one", (await time(alone)) / 1000, 1, " s");
  await wake();
  await table.close();

  const heading = `Waiting: each message takes ${DELAY_MS} ms, and × is one \`ChatMessage.create\` (${unit.toFixed(0)} ms)`;
  return { heading, columns: ["A player's action", "Figure"], rows };
}

/** Plays random exchanges through the API, then undoes them card by card. It all happens inside the GM's page. */
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { INVOKE_EFFECTS } from "../../../src/fate/rules/exchange.ts";
import { openTable, PAIRINGS } from "../support/table.ts";
import { aspect, consequence } from "./bridge.ts";

/** An index into a list that only the page knows, counted round. */
const pick = fc.nat(30);

const exchanges = fc.record({
  roller: pick,
  target: pick,
  action: fc.constantFrom("attack", "attack", "overcome", "advantage"),
  intent: fc.constantFrom("create", "discover"),
  modifier: fc.constantFrom(-4, 0, 1, 3, 7, 11, 20),
  faces: fc.array(fc.constantFrom(-1, 0, 1), { minLength: 4, maxLength: 4 }),
  invokes: fc.array(fc.record({ by: pick, aspect: pick, effect: fc.constantFrom(...INVOKE_EFFECTS) }), {
    maxLength: 3,
  }),
  answer: fc.constantFrom("defend", "defend", "defend", "concede"),
  ending: fc.constantFrom(null, null, "endScene", "endEpisode"),
});

/** Resolves to the table's state before each card, and to its state after that card was undone. */
const PLAY_AND_UNDO = `async (script) => {
  const { fate, undo } = game.system.api;
  const people = ["Anna", "Boris", "Troll"].map((name) => game.actors.find((actor) => actor.name === name));
  const among = (list, index) => list[index % list.length];
  const state = () => game.actors.contents.map((actor) => {
    const { system, items } = actor.toObject();
    const held = Object.fromEntries(items.map(({ _id, name, type, system }) => [_id, { name, type, system }]));
    return { ...system, ledger: null, held };
  });
  const attempt = (step) => step.catch((error) => { if (!error.phrase) throw error; });

  const played = [];
  const post = async (make) => {
    const before = state();
    played.push({ before, card: await make() });
    return played.at(-1).card;
  };
  for (const { roller, target, action, intent, modifier, faces, invokes, answer, ending } of script) {
    const actor = among(people, roller);
    const victim = among(people.filter((each) => each !== actor), target);
    const rolling = (call) => (host.queueFaces(faces), call());
    const options = { approach: "quick", action, modifier, target: victim, ...(action === "advantage" && { intent }) };
    const card = await post(() => rolling(() => fate.roll(actor, options)));
    for (const { by, aspect, effect } of invokes) {
      const aspects = game.actors.contents.flatMap(({ items }) => items.contents);
      if (effect === "reroll") host.queueFaces(faces);
      await attempt(fate.invoke(card, { actor: among([actor, actor, ...people], by), aspect: among(aspects, aspect), effect }));
    }
    if (answer === "concede" && action === "attack" && victim.system.status === "active") await fate.concede(victim);
    else {
      await rolling(() => fate.defend(card, { approach: "quick" }));
      await fate.settle(card);
      if (card.system.hit) await fate.absorb(card);
    }
    if (ending) await post(() => fate[ending]({ carryOver: people }));
  }

  const end = state();
  const steps = [];
  for (const { before, card } of played.reverse()) {
    await undo(card);
    steps.push({ before, after: state() });
    await card.delete();
  }
  return { end, steps };
}`;

it("undoing any run of exchanges and endings, newest first, restores each state on the way", async () => {
  const table = await openTable(PAIRINGS[1]);
  onTestFinished(() => table.close());
  const { page } = await table.join("gm");
  const person = (name: string, type: string, system: object, ...items: object[]) =>
    table.createActor({ name, type, system, items: [aspect(`Typical ${name}`), ...items] });
  await person(
    "Anna",
    "fateCharacter",
    { fatePoints: 1, wallet: 4 },
    aspect("An opening", { kind: "boost" }),
  );
  await person(
    "Boris",
    "fateCharacter",
    { fatePoints: 5 },
    consequence("Ribs", "severe"),
    consequence("Limp", "mild", { treated: true }),
  );
  const troll = await person("Troll", "fateNpc", {}, aspect("Afraid of goats", { hidden: true }));
  await table.createActor({
    name: "Bridge",
    type: "fateScene",
    system: { current: true, pool: 1, cast: [{ actor: troll, side: "opponents" }] },
    items: [aspect("Thick fog", { kind: "situation", freeInvokes: { players: 1, opponents: 1 } })],
  });

  const ends = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(exchanges, { minLength: 1, maxLength: 3 }), async (script) => {
      const { end, steps } = await page.evaluate<{ end: object; steps: { before: object; after: object }[] }>(
        `(${PLAY_AND_UNDO})(${JSON.stringify(script)})`,
      );
      for (const { before, after } of steps) expect(after).toEqual(before);
      if (JSON.stringify(end) !== JSON.stringify(steps.at(-1)?.before)) ends.add(JSON.stringify(end));
    }),
    // A failed run leaves the table changed, so there is nothing sound to shrink against.
    { numRuns: 12, endOnFailure: true },
  );
  expect(ends.size, "runs that changed something").toBeGreaterThan(8);
});

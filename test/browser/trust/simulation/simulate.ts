import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { fillCast } from "../../support/showcase.ts";
import type { Table } from "../../support/table-core.ts";
import { audit } from "./audit.ts";
import { Books } from "./books.ts";
import { Session } from "./session.ts";
import { actorsOf, cardsOf, hasPendingPlan } from "./stored.ts";
import { TROUBLES, type Troubles } from "./troubles.ts";

const CARDS_KEPT = 40;

/** Nobody waits for their answers, so longer rounds would leave a slow writer minutes behind. */
const CALM_TURNS = 7;
const PATIENCE = 60_000;
const LOOKS = 10;
const ROUNDS_TO_PLAY_OUT = 40;

/** Longer than a sender waits for an answer before it asks again. */
const STRAGGLERS = 2200;

/** What Foundry itself logs when the server turns a write down. The system has caught each by then. */
const SERVER_REFUSALS = /^\w+: (Error: )?(The server failed to write|\w+ .*does not exist)/;

export interface Plan {
  seed: number;
  /** Play goes on until there have been so many, and every trouble has come up. */
  actions: number;
  /** Untroubled rounds after each troubled one. */
  calmRounds: number;
  troubles?: Troubles;
  log?: (line: string) => void;
}

/** Plays at an empty table, and throws at the first round after which something does not hold. */
export async function simulate(table: Table, { seed, actions, calmRounds, troubles = TROUBLES, log }: Plan) {
  await fillCast(table, await table.join("gm"));
  await Promise.all([table.join("player1"), table.join("player2")]);
  const { world, hub } = table.host;
  const session = new Session(table, seed, structuredClone(actorsOf(world)));
  const books = new Books();
  books.follow(world);
  hub.watchers.add(() => books.follow(world));

  const check = async (round: string) => {
    hub.faults.clear();
    const complaints = [...(await complaintsAt(table, books)), ...(await deadEndsAt(session))];
    if (complaints.length > 0) throw new Error([`Seed ${seed}, after ${round}:`, ...complaints].join("\n  "));
  };
  const taken = () => [...session.actions.values()].reduce((total, count) => total + count, 0);

  let laps = 0;
  for (; laps === 0 || taken() < actions; laps += 1) {
    for (const [name, trouble] of Object.entries(troubles)) {
      await trouble(session, (moment) => check(`${name}, ${moment}`));
      await check(name);
      for (let round = 0; round < calmRounds; round += 1) {
        await session.play({ turns: CALM_TURNS });
        await check("a calm round");
      }
      await tidy(session);
      log?.(`${taken()} actions: ${name}`);
    }
  }
  await sleep(STRAGGLERS);
  await check("the last round");
  await playOut(session);
  await check("playing every card out");
  return { session, books, laps, taken: taken(), actions: session.actions };
}

export async function complaintsAt(table: Table, books: Books): Promise<string[]> {
  const { world } = table.host;
  const state = () => JSON.stringify([world.Actor, world.ChatMessage ?? []]);
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    await table.quiet();
    if (hasPendingPlan(world)) continue;
    const [before, complaints] = [state(), audit(world, books)];
    const views = await Promise.all(table.seats.map(({ page }) => page.evaluate<string>(VIEW)));
    // A sender who had been kept waiting has asked again.
    if (state() !== before) continue;
    const differ = views.some((view) => !isDeepStrictEqual(JSON.parse(view), JSON.parse(views[0]!)));
    const errors = table.takeErrors().filter((error) => !SERVER_REFUSALS.test(error));
    return [...complaints, ...(differ ? ["The clients disagree"] : []), ...errors];
  }
  return ["A request was left half done"];
}

/** A card and the tray are redrawn a moment after a change, so only what stays wrong counts. */
export async function deadEndsAt(session: Session): Promise<string[]> {
  for (let looks = 1; ; looks += 1) {
    const found = await Promise.all(
      session.table.seats.map(async (seat) => {
        const lines = await session.run<string[]>(seat, "return deadEnds();");
        return (lines ?? []).map((line) => `${seat.user}: ${line}`);
      }),
    );
    if (found.flat().length === 0 || looks === LOOKS) return found.flat();
    await sleep(200);
  }
}

/** A button may be there and always refuse. So the GM presses them until no card waits. */
async function playOut(session: Session) {
  let left: string[] | undefined;
  for (let round = 0; round < ROUNDS_TO_PLAY_OUT && left?.length !== 0; round += 1) {
    const turn = `{ random: seeded(${session.random.below(2 ** 32)}), doubleClicks: false, done: [] }`;
    left = await session.run<string[]>(session.seat("gm"), `return answerCards(${turn});`);
    await session.table.quiet();
  }
  if (left?.length) throw new Error(["No button ends these cards:", ...left].join("\n  "));
}

/** A client's own models, and the cards that it has drawn, struck out or given up on. */
const VIEW = `JSON.stringify([
  [...game.actors, ...game.messages].map((each) => [each.id, each.system.toObject(), each.items?.map((item) => item.toObject())]),
  game.messages.filter(({ whisper }) => whisper.length === 0).map(({ id }) =>
    document.querySelector('#chat [data-message-id="' + id + '"] .faf-card')?.classList.contains("faf-card-undone")),
])`;

/** The GM clears old chat, and replaces whoever is out of the game. */
async function tidy(session: Session) {
  const old = cardsOf(session.table.host.world)
    .slice(0, -CARDS_KEPT)
    .map(({ _id }) => _id);
  if (old.length > 0)
    await session.run(session.seat("gm"), `await ChatMessage.deleteDocuments(${JSON.stringify(old)});`);
  const isOut = (status: unknown) =>
    ["takenOut", "exiled", "retired", "gone", "dead"].includes(String(status));
  for (const actor of session.players(/./)) if (isOut(actor.system.status)) await session.replace(actor);
}

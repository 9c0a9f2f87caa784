import { setTimeout as sleep } from "node:timers/promises";
import type { UserName } from "../../../host/shared/users.ts";
import type { Seat } from "../../support/seat.ts";
import type { Table } from "../../support/table-core.ts";
import { asScript, STOP_PAINTING } from "../in-page.ts";
import * as hands from "./hands.ts";
import { seeded, type Random } from "./random.ts";
import { actorsOf, uuidOf, type StoredActor } from "./stored.ts";
import * as typing from "./typing.ts";

const HANDS = STOP_PAINTING + asScript({ seeded, ...hands, ...typing });

/** The people at the table, and what the simulation can have them do. */
export class Session {
  readonly random: Random;
  /** How often each button was pressed and each call made. */
  readonly actions = new Map<string, number>();
  /** The names of the requests that a script has seen carried out. */
  readonly carriedOut = new Set<string>();
  #copies = 0;

  constructor(
    readonly table: Table,
    seed: number,
    /** The actors as they were before play. */
    private readonly cast: StoredActor[],
  ) {
    this.random = seeded(seed);
  }

  seat(user: UserName): Seat {
    return this.table.seats.find((seat) => seat.user === user)!;
  }

  get actors() {
    return actorsOf(this.table.host.world);
  }

  /** Runs code in a page, with the exports of hands.ts in scope. A page that closes meanwhile gives nothing. */
  async run<Result>({ page }: Seat, code: string): Promise<Result | undefined> {
    return page.evaluate<Result>(`(async () => { ${HANDS}\n${code} })()`).catch((error: unknown) => {
      if (/context was destroyed|has been closed|navigat/.test(String(error))) return undefined;
      throw error;
    });
  }

  /** Everyone takes some turns, all at once. */
  play({ turns = 3, ...options }: { turns?: number; doubleClicks?: boolean; seats?: Seat[] } = {}) {
    return this.everyone(`await takeTurns(turn, ${turns}); await typeOnCard(turn);`, options);
  }

  /** Runs the code in every page at once, each with a `turn` and dice of its own. */
  async everyone(code: string, { doubleClicks = false, seats = this.table.seats } = {}) {
    const playing = seats.map(async (seat) => {
      const [choices, dice] = [this.random.below(2 ** 32), this.random.below(2 ** 32)];
      const done = await this.run<string[]>(
        seat,
        `CONFIG.Dice.randomUniform = seeded(${dice}).next;
        const turn = { random: seeded(${choices}), doubleClicks: ${doubleClicks}, done: [] };
        ${code}
        return turn.done;`,
      );
      done?.forEach((name) => this.count(name));
    });
    await Promise.all(playing);
  }

  count(action: string) {
    this.actions.set(action, (this.actions.get(action) ?? 0) + 1);
  }

  /** The GM deletes a document, a moment into whatever else is going on. */
  async remove(uuid: string) {
    await sleep(this.random.below(80));
    await this.run(this.seat("gm"), `await foundry.utils.fromUuidSync("${uuid}")?.delete();`);
  }

  /** Deletes an actor, and brings in a fresh one for the same part and the same player. Gives its UUID. */
  async replace(actor: StoredActor, system: object = {}) {
    const original = this.cast.find(({ _id }) => _id.slice(0, 4) === actor._id.slice(0, 4))!;
    const copy = ++this.#copies;
    const _id = original._id.slice(0, 10) + String(copy).padStart(6, "0");
    const data = {
      ...original,
      _id,
      name: `${original.name} no. ${copy}`,
      system: { ...original.system, ...system },
    };
    await this.remove(uuidOf(actor));
    await this.run(
      this.seat("gm"),
      `await Actor.implementation.create(${JSON.stringify(data)}, { keepId: true });`,
    );
    return `Actor.${_id}`;
  }

  /** Those of the starting cast, or their replacements, who are of one of these types. */
  players(type: RegExp) {
    const isCast = ({ _id }: StoredActor) =>
      this.cast.some((each) => each._id.slice(0, 4) === _id.slice(0, 4));
    return this.actors.filter((actor) => isCast(actor) && type.test(actor.type));
  }
}

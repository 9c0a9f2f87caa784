import { randomBytes } from "node:crypto";
import { USER_IDS, type UserName } from "../../../host/shared/users.ts";
import { Backstage } from "../../support/requests.ts";
import type { Seat } from "../../support/seat.ts";
import { OBSERVED, ownedBy } from "../../support/showcase/uuids.ts";
import type { Table } from "../../support/table-core.ts";

/** A document, in the form in which payloads and cards name one. */
export interface Named {
  uuid: string;
  name: string;
}

export interface Sent {
  name: string;
  payload: object;
}

interface Options {
  /** Makes each text that a user would type. No two that it gives may be alike. */
  text: (words: string) => string;
  /** Which of a request's writes the server turns down, if it has that many. The request is then sent again. */
  failingWrite?: () => number;
}

const newId = () => randomBytes(8).toString("hex");

/** What a script is played with. The scripts together send every request, and fill in every text of each. */
export class Director extends Backstage {
  /** The requests that were carried out and changed the world. */
  readonly sent: Sent[] = [];
  readonly text: Options["text"];

  constructor(
    table: Table,
    gm: Seat,
    private readonly options: Options,
  ) {
    super(table, gm);
    this.text = options.text;
  }

  override async send(user: UserName, name: string, payload: object): Promise<string> {
    const { world } = this.table.host;
    const state = () => JSON.stringify([world.Actor, world.ChatMessage, world.Combat]);
    const before = state();
    const card = (await this.#despiteFailure(user, name, payload)) ?? (await super.send(user, name, payload));
    if (state() === before) throw new Error(`${name} by ${user} changed nothing`);
    this.sent.push({ name, payload });
    return card;
  }

  /** Nothing if the failure stopped the request. */
  async #despiteFailure(user: UserName, name: string, payload: object) {
    if (!this.options.failingWrite) return undefined;
    await this.table.quiet();
    this.table.failWrite(this.options.failingWrite(), (_operation, writer) => writer === USER_IDS.gm);
    const { status, reason, card } = await this.ask(user, name, payload);
    this.table.host.hub.faults.clear();
    if (status === "done") return `ChatMessage.${card}`;
    if (reason?.key === "FAF.Refusal.writeFailed") return undefined;
    throw new Error(`${name} by ${user}, with a failed write: ${status} ${JSON.stringify(reason)}`);
  }

  /** The GM creates an actor that everyone can see. */
  async actor(type: string, words: string, system: object = {}, owner?: UserName): Promise<Named> {
    const [_id, name] = [newId(), this.text(words)];
    const ownership = owner ? ownedBy(owner) : OBSERVED;
    await this.create("Actor", [{ _id, type, name, system, ownership, prototypeToken: { actorLink: true } }]);
    return { uuid: `Actor.${_id}`, name };
  }

  /** The GM gives an actor an item. */
  give(actor: string, type: string, words: string, system: object = {}): Promise<string> {
    const item = JSON.stringify({ type, name: this.text(words), system });
    return this.read(actor, `createEmbeddedDocuments("Item", [${item}]).then(([{ uuid }]) => uuid)`);
  }

  /** Starts an episode, so that whatever is going on at the other tables is not in the way. */
  async episode(game: string, cast: Named[]): Promise<string> {
    const name = this.text("The episode");
    await this.send("gm", "episode.start", { game, name, cast: cast.map(({ uuid }) => uuid) });
    return this.find(`type === "episode" && name === ${JSON.stringify(name)}`);
  }

  /** The UUID of the actor for whose `type`, `name` and `system` the condition holds. */
  find(condition: string): Promise<string> {
    return this.gm.page.evaluate(`game.actors.find(({ type, name, system }) => ${condition}).uuid`);
  }

  async clock(holder: string): Promise<string> {
    await this.send("gm", "clock.create", { name: this.text("Dawn"), segments: 6, hidden: false, holder });
    return this.read(holder, 'items.find(({ type }) => type === "clock").uuid');
  }
}

import { randomBytes } from "node:crypto";
import { WebSocket } from "ws";
import type { ServerMessage } from "../../host/shared/protocol.ts";
import type { UserName } from "../../host/shared/users.ts";
import type { Seat } from "./seat.ts";
import type { Table } from "./table-core.ts";

const CHANNEL = "system.fate-and-family";

export interface WireAnswer {
  status: string;
  card?: string | null;
  reason?: { key: string };
}

/** Sends requests in any user's name with no page for that user, which is much faster than clicking. */
export class Backstage {
  constructor(
    readonly table: Table,
    /** The GM who is the writer. */
    readonly gm: Seat,
  ) {}

  /** The writer's answer, whatever it is. */
  async ask(user: UserName, name: string, payload: unknown): Promise<WireAnswer> {
    const claim = await this.gm.page.evaluate('game.user.getFlag(game.system.id, "tab")');
    const [id, expires] = [randomBytes(8).toString("hex"), Date.now() + 60_000];
    const request = { kind: "request", id, claim, expires, name, payload };
    const socket = new WebSocket(`${this.table.host.url.replace("http", "ws")}/?user=${user}`);
    return new Promise<WireAnswer>((resolve, reject) => {
      socket.on("error", reject);
      socket.on("open", () => socket.send(JSON.stringify({ kind: "emit", channel: CHANNEL, data: request })));
      socket.on("message", (text: Buffer) => {
        const message = JSON.parse(text.toString()) as ServerMessage;
        if (message.kind !== "emit") return;
        const { kind, id, answer } = message.data as { kind: string; id: string; answer: WireAnswer };
        if (kind === "answer" && id === request.id) resolve(answer);
      });
    }).finally(() => socket.close());
  }

  /** Throws unless the request is carried out. Gives the UUID of its card. */
  async send(user: UserName, name: string, payload: unknown): Promise<string> {
    const { status, reason, card } = await this.ask(user, name, payload);
    if (status !== "done") throw new Error(`${name} by ${user}: ${status} ${JSON.stringify(reason)}`);
    return `ChatMessage.${card}`;
  }

  /** Four faces make a Fate roll, and two a Mafia one. */
  dice(faces: number[], bonus = 0): Promise<string> {
    const [name, dice] = faces.length === 4 ? ["FateRoll", "4df"] : ["MoveRoll", "2d6"];
    return this.gm.page.evaluate(`(async () => {
      const Kind = CONFIG.Dice.rolls.find((each) => each.name === "${name}");
      host.queueFaces(${JSON.stringify(faces)});
      return JSON.stringify(await new Kind("${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}").evaluate());
    })()`);
  }

  /** Creates documents with the ids that they bring. */
  async create(kind: "Actor" | "Item", documents: object[]): Promise<void> {
    const call = `${kind}.implementation.createDocuments(${JSON.stringify(documents)}, { keepId: true })`;
    const made = await this.gm.page.evaluate(`${call}.then(({ length }) => length)`);
    if (made !== documents.length) throw new Error(`Not created: ${this.table.takeErrors().join("\n")}`);
  }

  /** A prepared value, as the writer has it. */
  read<Value = string>(uuid: string, path: string): Promise<Value> {
    return this.gm.page.evaluate(`foundry.utils.fromUuidSync("${uuid}").${path}`);
  }
}

/** Sends a request to the writer as a client of one's own making could, and gives the answer. */
export function sendRaw(seat: Seat, name: string, payload: unknown, extra: object = {}): Promise<WireAnswer> {
  const message = JSON.stringify({ kind: "request", name, payload, ...extra });
  return seat.page.evaluate(`new Promise((resolve) => {
    const channel = "system." + game.system.id;
    const claim = game.users.activeGM.getFlag(game.system.id, "tab");
    const message = { id: foundry.utils.randomID(), claim, expires: Date.now() + 60_000, ...${message} };
    game.socket.on(channel, ({ kind, id, answer }) => kind === "answer" && id === message.id && resolve(answer));
    game.socket.emit(channel, message);
  })`);
}

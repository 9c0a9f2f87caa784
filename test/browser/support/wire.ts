import type { Seat } from "./seat.ts";

export interface WireAnswer {
  status: string;
  card?: string | null;
  reason?: { key: string };
}

/** Sends a request to the writer as a client of one's own making could, and gives the answer. */
export function sendRaw(seat: Seat, name: string, payload: unknown, extra: object = {}): Promise<WireAnswer> {
  const message = JSON.stringify({ kind: "request", name, payload, ...extra });
  return seat.page.evaluate(`new Promise((resolve) => {
    const channel = "system." + game.system.id;
    const tab = game.users.activeGM.getFlag(game.system.id, "tab");
    const message = { id: foundry.utils.randomID(), tab, ...${message} };
    game.socket.on(channel, ({ kind, id, answer }) => kind === "answer" && id === message.id && resolve(answer));
    game.socket.emit(channel, message);
  })`);
}

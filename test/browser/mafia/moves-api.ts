import type { Seat } from "../support/table.ts";

interface Globals {
  game: {
    system: { api: { mafia: Record<string, (actor: unknown, options: object) => Promise<{ id: string }>> } };
  };
  fromUuid(uuid: string): Promise<unknown>;
}

/** Calls the API as a macro would, with documents for UUIDs. Gives the card's id, or the message of the rejection. */
export function callApi(
  seat: Seat,
  call: "roll" | "attack" | "lieLow",
  actor: string,
  options: Record<string, unknown> = {},
): Promise<{ card?: string; refused?: string }> {
  return seat.page.evaluate(
    async ({ call, actor, options }) => {
      const page = globalThis as unknown as Globals;
      for (const key of ["move", "weapon", "target"]) {
        if (typeof options[key] === "string") options[key] = await page.fromUuid(options[key]);
      }
      return page.game.system.api.mafia[call]!(await page.fromUuid(actor), options).then(
        ({ id }) => ({ card: id }),
        (error: Error) => ({ refused: error.message }),
      );
    },
    { call, actor, options },
  );
}

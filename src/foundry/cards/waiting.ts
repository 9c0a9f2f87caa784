import { findActor, owns } from "../documents.ts";
import type { GameId } from "../ruleset.ts";
import { say, t } from "../text.ts";
import { waitingCards, watchCards } from "./open-cards.ts";

export interface WaitingRow {
  /** The card's UUID, for `showCard`. */
  card: string;
  game: GameId;
  who: string;
  what: string;
  /** Whether the answer is this user's to give. */
  mine: boolean;
}

/** Everyone who is being waited for, on the cards that the user may read. */
export function waitingRows(): WaitingRow[] {
  return waitingCards().flatMap((card) =>
    card.waitingFor().flatMap(({ actor: uuid, what }) => {
      const actor = findActor(uuid);
      if (uuid !== null && !actor) return [];
      const who = actor?.name ?? t("FAF.Waiting.gm");
      return { card: card.uuid, game: card.game, who, what: say(what), mine: isMineToAnswer(actor) };
    }),
  );
}

/** A GM can answer for anyone, but is only called when no player who could is online. */
function isMineToAnswer(actor: Actor | null): boolean {
  if (!game.user.isGM) return actor?.isOwner ?? false;
  return !actor || !game.users.some((user) => user.active && !user.isGM && owns(user, actor));
}

/** Opens the card in a window of its own, however far up the log it is. */
export async function showCard(uuid: string): Promise<void> {
  const { CardWindow } = await import("./card-window.ts");
  await CardWindow.show(uuid);
}

export function keepWaitingTray(): void {
  let shown = "[]";
  const refresh = foundry.utils.debounce(async () => {
    const rows = waitingRows().filter((row) => row.mine);
    if (JSON.stringify(rows) === shown) return;
    shown = JSON.stringify(rows);
    const { showWaitingTray } = await import("./waiting-tray.ts");
    await showWaitingTray(rows);
  }, 30);
  watchCards(refresh);
  for (const hook of ["updateActor", "deleteActor", "userConnected"] as const)
    Hooks.on(hook, () => refresh());
}

/** Which cards an ending has left in the past. */
import { cardOf, type AnyCard } from "../../core/card.ts";
import { Refusal } from "../../core/refusal.ts";
import { ENDINGS } from "../rules/recovery.ts";
import { SummaryCard } from "./cards.ts";

/** Each message's place in the log, by its id. Timestamps come from different clocks. */
const order = new Map<string | null, number>();
const endings: string[] = [];

export function trackEndings(): void {
  const note = (message: ChatMessage): void => {
    order.set(message.id, ++noted);
    const card = cardOf(message);
    if (card instanceof SummaryCard && ENDINGS.some((ending) => ending === card.occasion))
      endings.push(card.id);
  };
  let noted = 0;
  Hooks.once("setup", () => game.messages.forEach(note));
  Hooks.on("createChatMessage", note);
}

/** Nothing is taken back across an ending, since what it gave back would turn up in the next scene. */
export function refusalSinceEnding(card: AnyCard): Refusal | null {
  const tableOf = ({ place }: AnyCard): string | undefined => place?.episode?.uuid;
  const posted = order.get(card.id) ?? Infinity;
  const later = endings.slice(endings.findLastIndex((id) => (order.get(id) ?? 0) <= posted) + 1);
  const hasEnded = later.some((id) => {
    const ending = cardOf(game.messages.get(id));
    return ending?.parent.author?.isGM && !ending.undone && tableOf(ending) === tableOf(card);
  });
  return hasEnded ? new Refusal("FAF.Fate.Ending.past") : null;
}

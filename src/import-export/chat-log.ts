/** The text of cards for Foundry's Export Chat Log, which by itself writes only what a message stores. */
import { cardOf } from "../core/card.ts";
import { t } from "../core/i18n.ts";
import { cardElement } from "../ui/cards/element.ts";
import { postOfCard } from "./card-post.ts";
import { block } from "./text/posts/post.ts";
import { writePost } from "./text/posts/write-post.ts";

/** Null for a message that is not a card, or that the user may not read. */
export async function textOfCard(message: ChatMessage): Promise<string | null> {
  const card = cardOf(message);
  if (!card || !message.isContentVisible) return null;
  if (card.parent !== message) return t("FAF.Card.continuation");
  const drawn = await cardElement(card);
  const undoneBy = drawn.querySelector(".faf-card-undone-by")?.textContent;
  return writePost([...postOfCard(drawn), ...(undoneBy ? [block("line", undoneBy)] : [])], "text");
}

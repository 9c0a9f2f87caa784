/** Makes a post of a card as it is drawn, so that it serves every kind of card and tells no more than the card does. */
import { cardOf, type AnyCard } from "../core/card.ts";
import { t } from "../core/i18n.ts";
import { cardBody } from "../ui/cards/draw.ts";
import { loadGameForms } from "./games.ts";
import { block, type Post, type Run } from "./text/posts/post.ts";
import { writePost } from "./text/posts/write-post.ts";
import { singleSpaced } from "./text/tidy.ts";

/** With what only they need, such as the heading of a group of them. */
const CONTROLS =
  "button, input, select, textarea, label, .faf-field, .faf-steps, .faf-offer, .faf-invoke, .faf-panel[role=group]";
/** Controls, dice that were rerolled, a dial beside its number, what is yet to happen, and secret blocks. */
const LEFT_OUT = `${CONTROLS}, .faf-unseen, .faf-dice--spent, .faf-dial, .faf-card-footer, .faf-prospects, small:has(> .fa-hourglass-half), .faf-card-status, section.secret`;
const BLOCKS = "p, div, ul, ol, li, header, section, h1, h2, h3, h4, table, tr, blockquote";
const FATE_FACES: Record<string, string> = { "1": "[+]", "0": "[0]", "-1": "[−]" };

function postOfCard(card: HTMLElement): Post {
  const copy = card.cloneNode(true) as HTMLElement;
  for (const element of copy.querySelectorAll(LEFT_OUT)) element.remove();
  for (const picture of copy.querySelectorAll("[role=img][aria-label]:not(.faf-die)"))
    picture.textContent = picture.matches(".faf-cluster > *") ? picture.ariaLabel : `(${picture.ariaLabel})`;
  for (const aside of copy.querySelectorAll("span > small"))
    aside.textContent = textOf(aside) && `(${textOf(aside)})`;
  for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith(" ");
  return blocksOf(copy).filter(({ runs }) => runs.some(({ text }) => text));
}

export interface Posts {
  open: Post;
  /** With the secrets that this user knows. */
  whole: Post;
}

export async function postsOfCard(card: AnyCard, drawn: HTMLElement): Promise<Posts> {
  const whole = postOfCard(drawn);
  const secrets = (await loadGameForms()).flatMap((gameForms) => gameForms.secretsOn?.(card) ?? []);
  return { open: reworded(whole, secrets).filter(({ runs }) => runs.some(({ text }) => text)), whole };
}

function reworded(post: Post, replacements: [from: string, to: string][]): Post {
  const reword = (text: string): string =>
    replacements.reduce((words, [from, to]) => words.replaceAll(singleSpaced(from), () => to), text);
  return post.map((each) => ({
    ...each,
    runs: each.runs.map((run) => ({ ...run, text: reword(run.text) })),
  }));
}

function blocksOf(element: Element): Post {
  if (element.matches(".faf-card__head")) {
    const parts = [".faf-kicker", "h3"].map((part) => textOf(element.querySelector(part)));
    return [block("title", parts.filter(Boolean).join(" — "))];
  }
  if (element.matches(".faf-roll")) return rollOf(element);
  if (element.matches(".faf-outcome, .faf-verdict, h4")) {
    const [first = "", ...rest] =
      element.children.length > 0 ? [...element.children].map(textOf) : [textOf(element)];
    return [{ role: "line", runs: [{ text: first, strong: true }, ...rest.map((text) => ({ text }))] }];
  }
  if (element.matches(".faf-quote, .faf-intent, .faf-words, .faf-trigger"))
    return [block("quote", textOf(element))];
  if (element.querySelector(BLOCKS) && !element.matches("li, .faf-cluster"))
    return [...element.children].flatMap(blocksOf);
  return [block(element.matches("li") ? "item" : "line", lineOf(element))];
}

/** What the card says by placing things side by side, a post says by punctuation. */
function lineOf(line: Element): string {
  const element = line.querySelector(".faf-call__row") ?? line;
  const [first = "", ...rest] = [...element.children].map(textOf).filter(Boolean);
  if (element.matches(".faf-flow")) return `${first} → ${rest[1]}: ${rest[0]}`;
  const isLabelled =
    element.matches(".faf-cluster:not(.faf-marks), .faf-call__row, :has(> .faf-label)") && rest.length > 0;
  return isLabelled ? `${first}: ${rest.join(", ")}` : textOf(element);
}

/** "Dice: [+] [0] [−] [+] · Sneaky +3 · Total: 4", and under it who paid for what. */
function rollOf(roll: Element): Post {
  const all = (selector: string): Element[] => [...roll.querySelectorAll(selector)];
  const faces = all(".faf-die").map((die) => {
    const face = die.getAttribute("data-face") ?? "";
    return (die.matches(".faf-die--fate") && FATE_FACES[face]) || `[${face}]`;
  });
  const modifiers = all(".faf-modifiers li").reduce<Run[]>((runs, line) => {
    const last = runs.at(-1);
    if (last && line.firstElementChild?.matches("small")) last.text += ` (${textOf(line)})`;
    else runs.push({ text: textOf(line) });
    return runs;
  }, []);
  const heading = textOf(roll.querySelector(".faf-label"));
  const total = textOf(roll.querySelector(".faf-total"));
  // A difficulty has no dice, and a waived defence has no number either.
  if (faces.length === 0 && modifiers.length === 0)
    return [total ? block("line", total, heading) : block("line", heading)];
  const runs = [
    { label: t("FAF.Transfer.Copy.dice"), text: faces.join(" ") },
    ...modifiers,
    { label: t("FAF.Look.total"), text: total },
  ];
  const intent = block("quote", textOf(roll.querySelector(".faf-intent")));
  return [block("line", heading), intent, { role: "line", runs: runs.filter(({ text }) => text) }];
}

function textOf(element: Element | null): string {
  return singleSpaced(element?.textContent ?? "");
}

/** For Foundry's Export Chat Log. Null for a message that is not a card, or that the user may not read. */
export async function textOfCard(message: ChatMessage): Promise<string | null> {
  const card = cardOf(message);
  if (!card || !message.isContentVisible) return null;
  if (card.parent !== message) return t("FAF.Card.continuation");
  const { undoneBy: name } = card.trail;
  const undone = name === null ? [] : [block("line", t("FAF.Card.undoneBy", { name }))];
  return writePost([...postOfCard(await cardBody(card)), ...undone], "text");
}

import { requireCard, type AnyCard } from "../../core/card.ts";
import { findActor, nameOf } from "../../core/documents.ts";
import { language, listOf, say, t } from "../../core/i18n.ts";
import { waitingCards, watchCards } from "../../core/open-cards.ts";
import { attempt } from "../../core/refusal.ts";
import { templatePath, type GameId } from "../../core/system.ts";
import { betweenRequests } from "../../requests/queue.ts";
import { isRolling, onDiceLanded } from "../dice-so-nice.ts";
import { rulesetOf } from "../ruleset.ts";
import { keepNavigationKeys } from "../windows/keyboard.ts";
import { showCard } from "./card-window.ts";

export interface WaitingRow {
  /** The card's UUID, for `showCard`. */
  card: string;
  game: GameId | undefined;
  who: string;
  what: string;
  /** The name of its episode. */
  where: string | undefined;
  /** Whether the answer is this user's to give. */
  mine: boolean;
}

/** Everyone who is being waited for, on the cards that the user may read. */
export function waitingRows(): WaitingRow[] {
  return toldApart(shownCards().flatMap(rowsOf));
}

/** One row for all of whom a card asks the same thing. */
export function gathered(rows: WaitingRow[]): WaitingRow[] {
  return rows.flatMap((row) => {
    const alike = rows.filter(({ card, what }) => card === row.card && what === row.what);
    return alike[0] === row ? { ...row, who: listOf(alike.map(({ who }) => who)) } : [];
  });
}

/** Rows that read alike get their card's speaker and time, and failing those a number. */
function toldApart(rows: WaitingRow[]): WaitingRow[] {
  const dates = new Intl.DateTimeFormat(language(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const dated = markTwins(rows, ({ card, who, what }) => {
    const { alias, timestamp } = requireCard(card).parent;
    return `${`${who} ${what}`.includes(alias) ? "" : `${alias}, `}${dates.format(timestamp ?? 0)}`;
  });
  return markTwins(dated, (_row, place) => t("FAF.Waiting.number", { number: place + 1 }));
}

function markTwins(rows: WaitingRow[], markOf: (row: WaitingRow, place: number) => string): WaitingRow[] {
  return rows.map((row) => {
    const twins = rows.filter(({ who, what }) => who === row.who && what === row.what);
    return twins.length > 1 ? { ...row, what: `${row.what} · ${markOf(row, twins.indexOf(row))}` } : row;
  });
}

/** Who is waited for, and for what, would tell how the dice are going to land. */
function shownCards(): AnyCard[] {
  return waitingCards().filter((card) => !isRolling(card.parent));
}

function rowsOf(card: AnyCard): WaitingRow[] {
  return card.waitingFor().flatMap(({ actor: uuid, what }) => {
    const actor = findActor(uuid);
    if (uuid !== null && !actor) return [];
    const who = actor ? nameOf(actor) : t("FAF.Waiting.gm");
    return {
      card: card.uuid,
      game: rulesetOf(card.parent)?.id,
      who,
      what: say(what),
      where: card.place?.episode?.name,
      mine: isMineToAnswer(actor),
    };
  });
}

/** The user's rows by the card's id, so that a click does not ask every waiting card of the log again. */
const remembered = new Map<string, { rows: WaitingRow[]; mentions: string }>();

function ownRowsOf(card: AnyCard): WaitingRow[] {
  const known = remembered.get(card.id) ?? {
    rows: rowsOf(card).filter((row) => row.mine),
    mentions: JSON.stringify([card.stored, card.waitingFor()]),
  };
  remembered.set(card.id, known);
  return known.rows;
}

function forgetCardsAbout(actor: Actor | null): void {
  // A scene or an episode decides where people are, though no card names it for that.
  if (actor && !rulesetOf(actor)?.actors[actor.type]?.rolls) return remembered.clear();
  const id = actor?.id;
  if (id) for (const [card, { mentions }] of remembered) if (mentions.includes(id)) remembered.delete(card);
}

/** A GM can answer for anyone, from their screen. A player who is away finds their own turn when they come. */
function isMineToAnswer(actor: Actor | null): boolean {
  if (!game.user.isGM) return actor?.isOwner ?? false;
  return !actor?.hasPlayerOwner;
}

export function keepWaitingTray(): void {
  let shown = "[]";
  const redraw = async (): Promise<void> => {
    const rows = toldApart(shownCards().flatMap(ownRowsOf));
    if (JSON.stringify(rows) === shown) return;
    shown = JSON.stringify(rows);
    await showWaitingTray(rows);
  };
  const refresh = foundry.utils.debounce(betweenRequests(redraw), 30);
  const onChange = (actor: Actor | null): void => {
    forgetCardsAbout(actor);
    refresh();
  };
  watchCards((rechecked) => {
    remembered.delete(rechecked?.id ?? "");
    refresh();
  });
  onDiceLanded(refresh);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, ({ id }: { id: string | null }) => void remembered.delete(id ?? ""));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ actor }: { actor: Actor | null }) => onChange(actor));
  for (const hook of ["updateActor", "fateAndFamily.incoming"] as const) Hooks.on(hook, onChange);
  for (const hook of ["createActor", "deleteActor", "deleteToken", "userConnected"] as const)
    Hooks.on(hook, () => {
      remembered.clear();
      refresh();
    });
}

/** Not a window, so that Escape cannot close it: an entry stays until it is answered. */
let tray: HTMLElement | undefined;

async function showWaitingTray(rows: WaitingRow[]): Promise<void> {
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("ui/cards/waiting"), {
    rows,
  });
  tray ??= document.body.appendChild(createTray());
  tray.innerHTML = html;
  tray.hidden = rows.length === 0;
}

function createTray(): HTMLElement {
  const element = document.createElement("aside");
  element.className = "faf faf-waiting";
  element.setAttribute("aria-labelledby", "faf-waiting-title");
  element.setAttribute("aria-live", "polite");
  element.addEventListener("keydown", keepNavigationKeys);
  element.addEventListener("click", (event) => {
    const card = (event.target as Element).closest<HTMLElement>("[data-card]")?.dataset.card;
    if (card) void attempt(() => showCard(card));
  });
  return element;
}

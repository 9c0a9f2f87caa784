/** Episodes in the chat log: each message names its own, and a user can hide those that are not theirs. */
import { cardOf } from "../../core/card.ts";
import { findActor, isActor } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { CHARACTER_TYPES, GAMES, SYSTEM_ID } from "../../core/system.ts";
import { watch } from "../../ui/windows/watch.ts";
import { charactersAt, episodesOfUser, isUsersEpisode, placeOf, runningEpisodes } from "../data/episodes.ts";

export function registerEpisodeChat(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => mark(html, message));
  Hooks.on("renderChatLog", (_log, html) => {
    if (!html.querySelector(".faf-chat-filter")) html.prepend(filterBox());
    showFilter(html);
  });
  Hooks.once("renderChatLog", followEpisodes);
}

function followEpisodes(): void {
  const concerns = (document: object, changes: object): boolean =>
    document instanceof Actor
      ? document.type === "episode" || "ownership" in changes
      : isFilterChange(changes);
  watch(["Actor", "User"], concerns, () => {
    showFilter(document);
    for (const html of document.querySelectorAll<HTMLElement>(".chat-message[data-message-id]")) {
      const message = game.messages.get(html.dataset.messageId ?? "");
      if (message) mark(html, message);
    }
  });
}

function isFilterChange(changes: object): boolean {
  return foundry.utils.hasProperty(changes, `flags.${SYSTEM_ID}.ownEpisodes`);
}

/** With no episode of their own, a user has nothing to narrow the chat to. */
function canNarrow(): boolean {
  return episodesOfUser(game.user).length > 0 || (!game.user.isGM && runningEpisodes().length > 0);
}

function isNarrowed(): boolean {
  return game.user.getFlag(SYSTEM_ID, "ownEpisodes") === true && canNarrow();
}

function mark(html: HTMLElement, message: ChatMessage): void {
  const place = placeOf(message);
  const episode = findActor(place?.episode?.uuid, "episode");
  html.querySelector(".faf-place")?.remove();
  if (place?.episode && message.isContentVisible && runningEpisodes().length > 1) {
    const label = document.createElement("p");
    label.className = "faf-place";
    label.innerHTML = `<i class="fa-solid fa-clapperboard" aria-hidden="true"></i> `;
    label.append(episode?.name ?? place.episode.name);
    html.querySelector(".message-content")?.before(label);
  }
  const isTheirs = (): boolean =>
    place?.episode ? episode !== null && isUsersEpisode(game.user, episode) : playsAtMainTable();
  // Talk out of character belongs to no table, and a whisper is meant for its reader.
  const isAnyones = !place || message.whisper.length > 0 || message.isAuthor;
  html.classList.toggle("faf-elsewhere", !isAnyones && isNarrowed() && !isTheirs() && !changedOwn(message));
}

/** A payment or a debt can come from another episode. */
function changedOwn(message: ChatMessage): boolean {
  const changed = cardOf(message)?.trail.receipts.map(({ actor }): unknown => findActor(actor)) ?? [];
  return !game.user.isGM && changed.some((actor) => isActor(actor, ...CHARACTER_TYPES) && actor.isOwner);
}

function playsAtMainTable(): boolean {
  const hasCharacter = GAMES.some((id) => charactersAt(id, null).some((character) => character.isOwner));
  return episodesOfUser(game.user).length === 0 || (hasCharacter && !game.user.isGM);
}

function filterBox(): HTMLElement {
  const label = document.createElement("label");
  label.className = "faf-chat-filter";
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  box.addEventListener("change", () => void game.user.setFlag(SYSTEM_ID, "ownEpisodes", box.checked));
  label.append(box, t("FAF.Episode.ownOnly"));
  return label;
}

function showFilter(root: ParentNode): void {
  for (const label of root.querySelectorAll<HTMLElement>(".faf-chat-filter")) {
    label.hidden = !canNarrow();
    Object.assign(label.firstChild ?? {}, { checked: isNarrowed() });
  }
}

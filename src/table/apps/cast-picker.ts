/** The dialogs in which the GM starts an episode and changes its cast. */
import { requireActor } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import type { GameId } from "../../core/system.ts";
import { askForm } from "../../ui/windows/dialogs.ts";
import type { Option } from "../../ui/windows/parts.ts";
import { chooseOne } from "../../ui/windows/prompts.ts";
import { episodesApi } from "../api.ts";
import {
  charactersAt,
  episodeOf,
  playerCharacters,
  runningEpisodes,
  tableName,
  type Episode,
} from "../data/episodes.ts";
import { characterOption } from "./roll-call.ts";

interface CastForm {
  name?: string;
  actors?: string[];
}

/** Those who are free come first. Only a change of cast can take someone from another episode. */
function candidates(gameId: GameId, episode: Episode | null): Option[] {
  const options = playerCharacters(gameId).map((actor): Option => {
    const own = episodeOf(actor);
    const hint = own && own !== episode && t("FAF.Episode.elsewhere", { name: own.name });
    return {
      ...characterOption(actor),
      ...(hint && { hint, disabled: !episode }),
      checked: own !== null && own === episode,
    };
  });
  const rank = ({ checked, hint }: Option): number => (checked ? 0 : hint ? 2 : 1);
  return options.sort((first, second) => rank(first) - rank(second));
}

function askCast(
  gameId: GameId,
  episode: Episode | null,
  act: (cast: Actor[], name: string) => unknown,
): Promise<unknown> {
  return askForm<CastForm>({
    game: gameId,
    title: episode ? t("FAF.Episode.castOf", { name: episode.name }) : t("FAF.Episode.start"),
    submit: t(episode ? "FAF.Episode.saveCast" : "FAF.Episode.start"),
    icon: episode ? "fa-users" : "fa-play",
    template: "table/dialogs/cast",
    context: { isNew: !episode, characters: candidates(gameId, episode) },
    act: ({ actors = [], name = "" }) =>
      act(
        actors.map((uuid) => requireActor(uuid)),
        name,
      ),
  });
}

/** Null if the GM backs out. */
export async function askNewEpisode(gameId: GameId): Promise<Episode | null> {
  let started: Episode | null = null;
  await askCast(
    gameId,
    null,
    async (cast, name) => (started = await episodesApi.start({ name, game: gameId, cast })),
  );
  return started;
}

export async function askToRecast(episode: Episode): Promise<void> {
  const before: readonly Actor[] = charactersAt(episode.system.game, episode);
  await askCast(episode.system.game, episode, async (after) => {
    const joining = after.filter((actor) => !before.includes(actor));
    const leaving = before.filter((actor) => !after.includes(actor) && episodeOf(actor) === episode);
    if (joining.length > 0) await episodesApi.move(joining, episode);
    if (leaving.length > 0) await episodesApi.move(leaving, null);
  });
}

/** Asks only where episodes are running. Null if the GM backs out. */
export function chooseTable(gameId: GameId): Promise<{ episode: Episode | null } | null> {
  const tables = [null, ...runningEpisodes(gameId)].map((episode) => ({ episode, name: tableName(episode) }));
  const title = t("FAF.Episode.where");
  return chooseOne(tables, { game: gameId, title, submit: t("FAF.Episode.here"), icon: "fa-clapperboard" });
}

/** Makes the search box and "All" and "None" of every `faf.table.characters` list work. They keep to what is found. */
export function registerCastPicker(): void {
  const ticksAround = (control: Element): HTMLInputElement[] => [
    ...(control.closest(".faf-cast")?.querySelectorAll<HTMLInputElement>("[type=checkbox]") ?? []),
  ];
  const isFound = (tick: HTMLInputElement): boolean => {
    const plain = (text = ""): string => text.trim().toLowerCase().replaceAll("ё", "е");
    const search = tick.closest(".faf-cast")?.querySelector<HTMLInputElement>("[type=search]");
    return plain(tick.parentElement?.textContent ?? "").includes(plain(search?.value));
  };
  Hooks.on("renderApplicationV2", (_application, element) => {
    const list = element.querySelector<HTMLElement>(".faf-cast");
    if (!list) return;
    for (const tick of ticksAround(list)) tick.parentElement?.toggleAttribute("hidden", !isFound(tick));
    list.onkeydown = (event) => {
      if (event.key === "Enter" && (event.target as Element).matches("[type=search]")) event.preventDefault();
    };
    list.onclick = ({ target }) => {
      const button = (target as Element).closest<HTMLElement>("[data-tick]");
      if (!button) return;
      for (const tick of ticksAround(button).filter((each) => !each.disabled && isFound(each)))
        tick.checked = button.dataset.tick === "all";
      button.dispatchEvent(new Event("input", { bubbles: true }));
    };
  });
}

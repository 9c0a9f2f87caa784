import * as v from "valibot";
import { isActor, requireActor, requireGM, requireItem } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { GAMES, typeIcon, type GameId } from "../../core/system.ts";
import type { Changes } from "../../requests/changes.ts";
import { integer, text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { findCampaign, newCampaign } from "../data/campaign.ts";
import type { Clock } from "../data/clock.ts";
import { episodeOf, placeAt, requireEpisode } from "../data/episodes.ts";
import { dialAfter, isFull, SEGMENTS } from "../rules/clocks.ts";
import { postedAt } from "./episodes.ts";

/** With no holder, the clock is the whole world's. */
export const createClock = defineRequest({
  name: "clock.create",
  payload: {
    name: v.pipe(text(), v.nonEmpty()),
    segments: integer(SEGMENTS.min, SEGMENTS.max),
    hidden: v.boolean(),
    holder: v.nullable(uuid),
  },
  plan({ payload: { name, segments, hidden, ...payload }, sender, changes }) {
    requireGM(sender);
    const holder = payload.holder === null ? findCampaign() : requireActor(payload.holder);
    if (isActor(holder, "episode")) requireEpisode(holder.uuid);
    const sort = Math.max(0, ...(holder?.items.map((item) => item.sort) ?? [])) + CONST.SORT_INTEGER_DENSITY;
    const clock = {
      name,
      type: "clock",
      img: typeIcon("clock"),
      sort,
      system: { max: segments, hidden },
    } as const;
    if (holder) changes.toOwn(holder, phrase("FAF.Clock.added")).createItem(clock, { secret: hidden });
    else changes.createActor(newCampaign({ items: [clock as unknown as Item.Source] }));
  },
});

/** `game` gives the card its look. At either end of the dial nothing happens, and there is no card. */
export const tickClock = defineRequest({
  name: "clock.tick",
  payload: { clock: uuid, by: integer(), game: v.picklist(GAMES) },
  plan({ payload: { by, game: gameId, ...payload }, sender, changes }) {
    requireGM(sender);
    const clock = requireItem(payload.clock, "clock");
    planTick(changes, { clock, by, game: gameId, cause: phrase("FAF.Clock.ticked"), announced: true });
  },
});

export interface Tick {
  clock: Clock;
  by: number;
  game: GameId;
  cause: Phrase;
  /** Posts a card even if the clock does not fill. */
  announced?: boolean;
}

/**
 * Returns how far the clock really moved. It checks no permission. A roll that ticks a clock amends its own card
 * first, so that the tick is undone with it.
 */
export function planTick(changes: Changes, { clock, by, game: gameId, cause, announced }: Tick): number {
  const { parent: holder, system, uuid, name } = clock;
  if (!holder) throw new Refusal("FAF.Clock.loose", { name });
  const dial = dialAfter(system, by);
  const moved = dial.value - system.value;
  if (moved === 0) return 0;
  changes.toAnother(holder, cause).item(clock, { secret: system.hidden }).add("system.value", moved);
  if (announced || isFull(dial)) {
    changes.post(
      postedAt(placeAt(gameId, episodeOf(holder)), {
        type: `${gameId}Clock` as const,
        visibility: system.hidden ? "gm" : "public",
        system: { ...dial, clock: { uuid, name }, moved },
      } as const),
    );
  }
  return moved;
}

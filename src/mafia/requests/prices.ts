/** The clock that a move ticks, and the price that the GM names for a bare stat. */
import * as v from "valibot";
import { requireGM, requireItem } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { stepBack } from "../../requests/undo.ts";
import { planTick } from "../../table/requests/clocks.ts";
import type { MoveCard } from "../data/move-card.ts";
import { titleOf } from "../data/wording.ts";
import { leavesPriceToGM, moveWithPrice } from "../rules/play.ts";
import { requireHeatOpen, requireOwnMove, revise } from "./move-card.ts";

export const NAME_PRICE = "mafia.namePrice";

/** The roller picks among the public clocks of their table. Only the GM picks a hidden one, or none. */
export const tickForMove = defineRequest({
  name: "mafia.tickForMove",
  payload: { card: uuid, clock: v.nullable(uuid) },
  plan({ payload, sender, changes }) {
    const { card } = requireOwnMove(payload.card, sender);
    if (!card.clocks.some((clock) => clock.uuid === payload.clock && !clock.system.hidden)) requireGM(sender);
    if (!card.awaitsClock) throw new Refusal("FAF.Mafia.Refusal.alreadyApplied");
    if (payload.clock) tick(changes, card, payload.clock, card.statedTicks);
    else changes.amend(card, { ticks: [{ uuid: null, name: "", moved: 0, hidden: false }] });
  },
});

/** Each click charges one more. "back" takes back the latest. */
export const namePrice = defineRequest({
  name: NAME_PRICE,
  payload: {
    card: uuid,
    price: v.union([v.picklist(["heat", "wounds", "bucks", "back"]), v.strictObject({ clock: uuid })]),
  },
  plan({ payload: { price, ...payload }, sender, changes }) {
    requireGM(sender);
    const inPlay = requireOwnMove(payload.card, sender);
    const { card } = inPlay;
    if (!leavesPriceToGM(card.play)) throw new Refusal("FAF.Mafia.Refusal.cardChanged");
    if (typeof price === "object") return tick(changes, card, price.clock, 1);
    if (price === "back") return takeBackPrice(changes, card);
    if (price === "heat") requireHeatOpen(inPlay);
    revise(changes, inPlay, { move: moveWithPrice(card.play, price) });
  },
});

function tick(changes: Changes, card: MoveCard, link: string, by: number): void {
  const clock = requireItem(link, "clock");
  const { name, system } = clock;
  const { hidden } = system;
  const cause = phrase("FAF.Mafia.Card.by", { name: card.roller.name, move: titleOf(card) });
  changes.amend(card, {});
  const moved = planTick(changes, { clock, by, game: "mafia", cause });
  // Players can read the card's data.
  changes.amend(card, {
    ticks: [...card.ticks, { uuid: clock.uuid, name: hidden ? "" : name, moved, hidden }],
  });
}

function takeBackPrice(changes: Changes, card: MoveCard): void {
  const step = card.trail.steps.at(-1);
  if (step?.name !== NAME_PRICE) throw new Refusal("FAF.Mafia.Refusal.cardChanged");
  stepBack(changes, card);
  changes.takeBack(card, { where: ({ request }) => request.id === step.id });
}

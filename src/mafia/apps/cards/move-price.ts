/** The parts of a move's card that concern a clock, and the GM's price for a bare stat. */
import { findItem } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { maySee } from "../../../table/data/clock.ts";
import type { CardActions, CardViewer } from "../../../ui/cards/view.ts";
import type { Button, EffectLine, Option } from "../../../ui/windows/parts.ts";
import type { MoveCard } from "../../data/move-card.ts";
import { NAME_PRICE, namePrice, tickForMove } from "../../requests/prices.ts";
import { leavesPriceToGM, PRICES, type Price } from "../../rules/play.ts";
import { effectLine, shortLine } from "../effects.ts";

export interface PriceView {
  /** Empty where only a move's own clock is to be chosen. */
  prices: Button[];
  mayTakeBack: boolean;
  mayWaive: boolean;
  clocks: Option[] | null;
}

/** The `secret` lines are the GM's alone, and are kept apart so that no copy of the card or log takes them. */
export function clockLines({ ticks, statedTicks }: MoveCard): Record<"open" | "secret", EffectLine[]> {
  const stated = statedTicks || 1;
  const line = effectLine({ kind: "clock", amount: stated, scope: "any" });
  const [open, secret]: [EffectLine[], EffectLine[]] = [[], []];
  for (const { uuid, name, moved, hidden } of ticks) {
    const clock = findItem(uuid, "clock");
    const done = moved === stated ? line : shortLine("clock", stated, moved);
    const cause = [clock?.name ?? name, done.cause].filter(Boolean).join(" · ");
    if (!hidden && !clock?.system.hidden) open.push({ ...done, cause });
    else if (game.user.isGM) secret.push({ ...done, cause, icon: "fa-eye-slash" });
  }
  // How far a hidden clock moved would tell how near its end it is, so players read only what the move says.
  return { open: open.length === 0 && statedTicks !== 0 ? [line] : open, secret };
}

export function priceView(card: MoveCard, { panel }: CardViewer, mine: boolean): PriceView | null {
  const { isGM } = game.user;
  const charges = isGM && leavesPriceToGM(card.play) && card.visibility !== "self";
  if (!mine || !(charges || card.awaitsClock)) return null;
  const prices = (Object.keys(PRICES) as Price[])
    .filter((key) => charges && (key !== "heat" || !(card.byNpc || card.safe)))
    .map((key) => {
      const { text, icon } = effectLine({ kind: key, amount: PRICES[key], scope: "any" });
      return { key, label: text, icon };
    });
  const clocks = (): Option[] =>
    card.clocks
      .filter((clock) => maySee(game.user, clock))
      .map(({ uuid, name, system }) => ({
        value: uuid,
        label: name,
        hint: system.hidden ? t("FAF.Clock.FIELDS.hidden.label") : "",
        price: `${system.value}/${system.max}`,
      }));
  return {
    prices,
    mayTakeBack: charges && card.trail.steps.at(-1)?.name === NAME_PRICE,
    mayWaive: isGM && !charges,
    clocks: card.awaitsClock || panel === "clock" ? clocks() : null,
  };
}

export function priceActions({ uuid: card, awaitsClock }: MoveCard): CardActions {
  return {
    charge: ({ data }) => namePrice.send({ card, price: data.key as Price | "back" }),
    tick: ({ data: { key: clock = "" } }) =>
      awaitsClock
        ? tickForMove.send({ card, clock: clock || null })
        : namePrice.send({ card, price: { clock } }),
  };
}

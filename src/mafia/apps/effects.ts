/** Moves, their effects and weapons, as cards and sheets word them. */
import { say, t } from "../../core/i18n.ts";
import { signed } from "../../lib/numbers.ts";
import type { Chip, EffectLine } from "../../ui/windows/parts.ts";
import { effectPhrase } from "../data/wording.ts";
import type { Weapon } from "../rules/fight.ts";
import { EXPOSED_PENALTY } from "../rules/modifiers.ts";
import type { Effect, Move } from "../rules/move.ts";
import { recipientOf, type Booked, type Impact } from "../rules/play.ts";
import { totalOf, TRACKS } from "../rules/reckoning.ts";
import type { EffectKind } from "../rules/terms.ts";

export const BAND_TONES = { success: "good", partial: "mixed", miss: "bad" } as const;

const LOOKS: Record<EffectKind, { icon: string; welcome: boolean }> = {
  heat: { icon: "fa-fire", welcome: false },
  xp: { icon: "fa-star", welcome: true },
  bucks: { icon: "fa-sack-dollar", welcome: true },
  wounds: { icon: "fa-droplet", welcome: false },
  debt: { icon: "fa-handshake", welcome: false },
  credit: { icon: "fa-handshake", welcome: true },
  clock: { icon: "fa-stopwatch", welcome: false },
  modifier: { icon: "fa-forward", welcome: true },
};

export function effectLine(effect: Omit<Effect, "subject">): EffectLine {
  const { icon, welcome } = LOOKS[effect.kind];
  return { text: say(effectPhrase(effect)), icon, tone: effect.amount > 0 === welcome ? "good" : "bad" };
}

export function exposedLine(): EffectLine {
  return {
    ...effectLine({ kind: "modifier", amount: EXPOSED_PENALTY, scope: "attack" }),
    cause: t("FAF.Mafia.Fight.exposed"),
  };
}

/** What came of an effect that could not do all that it says. */
export function shortLine(kind: Exclude<EffectKind, "modifier">, stated: number, done: number): EffectLine {
  const what = t(kind === "debt" || kind === "credit" ? "FAF.Mafia.Debt.title" : `FAF.Mafia.Track.${kind}`);
  const line = effectLine({ kind, amount: done, scope: "any" });
  return {
    ...line,
    ...(done === 0 && { text: t("FAF.Mafia.Card.unchanged", { what }), tone: "mixed" }),
    cause: t("FAF.Mafia.Card.instead", { amount: signed(stated) }),
  };
}

/** Each thing that a move brings someone, with its cause. Once it is booked, only what really happened. */
export function impactLines({ gains, modifiers, exposed }: Impact, booked: Booked | null): EffectLine[] {
  const short = TRACKS.flatMap((track) => {
    const [stated, done] = [totalOf(gains, track), booked?.[track] ?? null];
    return done === null || done === stated ? [] : { track, line: shortLine(track, stated, done) };
  });
  return [
    ...gains
      .filter((gain) => !short.some(({ track }) => track === gain.track))
      .map(({ track, amount, cause }) => ({
        ...effectLine({ kind: track, amount, scope: "any" }),
        ...(cause !== "move" && { cause: t(`FAF.Mafia.Cause.${cause}`) }),
      })),
    ...short.map(({ line }) => line),
    ...modifiers.map(effectLine),
    ...(exposed ? [exposedLine()] : []),
  ];
}

/** What a move rolls, and its marks. */
export function moveChips(move: Move): Chip[] {
  const chips: Chip[] = [{ text: rollOf(move) }];
  if (move.illegal) chips.push({ text: t("FAF.Mafia.Mark.illegal"), icon: "fa-mask", tone: "bad" });
  if (move.needsResources)
    chips.push({ text: t("FAF.Mafia.Mark.resources"), icon: "fa-sack-dollar", tone: "mixed" });
  return chips;
}

function rollOf({ roll, stat, modifier }: Move): string {
  if (roll === "none") return t("FAF.Mafia.RollKind.none");
  if (roll === "flat") return t("FAF.Mafia.Move.flat", { modifier: signed(modifier) });
  const base = t(roll === "ask" ? "FAF.Mafia.Move.anyStat" : `FAF.Mafia.Stat.${stat}`);
  return modifier === 0 ? base : `${base} ${signed(modifier)}`;
}

export function describeEffects(effects: readonly Effect[]): string {
  const describe = (effect: Effect): string =>
    recipientOf(effect) === "target"
      ? t("FAF.Mafia.Effect.onTarget", { effect: effectPhrase(effect) })
      : say(effectPhrase(effect));
  return effects.map(describe).join("; ");
}

export function weaponDetail({ rating, power }: Weapon): string {
  return t("FAF.Mafia.Fight.weaponDetail", { rating: signed(rating), power });
}

import { phrase, type Phrase } from "../../core/i18n.ts";
import { signed } from "../../lib/numbers.ts";
import type { Effect } from "../rules/move.ts";
import type { PlayKind } from "../rules/play.ts";
import type { Fitness } from "../rules/standing.ts";
import type { Stat } from "../rules/terms.ts";
import { conditionOf } from "../rules/wounds.ts";

/** What a play is called on its card and in History. `name` is that of its move or weapon. */
export function titleOf({ kind, name, stat }: { kind: PlayKind; name: string; stat: Stat | null }): Phrase {
  if (kind === "stat") return phrase(`FAF.Mafia.Stat.${stat ?? "might"}`);
  if (kind === "lieLow") return phrase("FAF.Mafia.LieLow.title");
  if (kind === "move") return phrase("FAF.Mafia.Card.move", { name });
  return name ? phrase("FAF.Mafia.Fight.with", { name }) : phrase("FAF.Mafia.Fight.withFists");
}

/** An effect in a few words, whoever it falls on. */
export function effectPhrase({ kind, amount, scope }: Omit<Effect, "subject">): Phrase {
  if (kind === "debt" || kind === "credit")
    return phrase(`FAF.Mafia.Effect.${kind}`, { amount: signed(amount) });
  if (kind !== "modifier") {
    return phrase("FAF.Mafia.Effect.track", {
      track: phrase(`FAF.Mafia.Track.${kind}`),
      amount: signed(amount),
    });
  }
  return phrase("FAF.Mafia.Effect.modifier", {
    amount: signed(amount),
    scope: phrase(`FAF.Mafia.Scope.${scope}`),
  });
}

/** The key of someone's status, or of their condition while they are in play. */
export function stateKey({ status, wounds }: Pick<Fitness, "status" | "wounds">): string {
  return status === "active" ? `FAF.Mafia.Condition.${conditionOf(wounds)}` : `FAF.Mafia.Status.${status}`;
}

/** Carries out one effect of the outcome table, and says what it did. */
import { phrase, t, type Phrase } from "../../foundry/text.ts";
import { personOf } from "../rules/exchange.ts";
import type { Effect } from "../rules/settlement.ts";
import { usesLeft } from "../rules/stunts.ts";
import { requireParticipant } from "../stage/cast.ts";
import { publicName } from "../stage/names.ts";
import { earnPoints } from "../stage/purse.ts";
import { requireOwnItem } from "./guards.ts";
import { landAdvantage } from "./land-advantage.ts";
import { landConsequence, landTreatment } from "./land-harm.ts";
import type { Landing } from "./landing.ts";

export function land(landing: Landing, effect: Effect): Phrase[] {
  const { card, changes, cause, names } = landing;
  if (effect.kind === "advantage") return landAdvantage(landing, effect);
  if (effect.kind === "overcome") return landTreatment(landing, effect.heals);
  // Marking it is the victim's own step.
  if (effect.kind === "damage") return [phrase("FAF.Fate.Effect.damage", { count: effect.shifts })];

  const actor = requireParticipant(personOf(card, effect.party)?.uuid);
  const { name } = actor;
  switch (effect.kind) {
    case "consequence":
      return [landConsequence(landing, effect.party, { severity: effect.severity, name: names.consequence })];
    case "boost": {
      const boost = (effect.party === "acting" && names.aspect) || t("FAF.Fate.Unnamed.boost");
      const system = { kind: "boost", creator: actor.uuid };
      changes.toAnother(actor, cause).createItem({ name: boost, type: "aspect", system });
      return [phrase("FAF.Fate.Effect.boost", { name, aspect: publicName(boost) })];
    }
    case "point": {
      const aspect = publicName(effect.consequence);
      earnPoints(changes, actor, 1, phrase("FAF.Fate.Cause.suffered", { aspect }));
      return [phrase("FAF.Fate.Effect.point", { name, aspect })];
    }
    case "stunt": {
      const stunt = requireOwnItem(actor, effect.stunt.uuid, "stunt");
      if (usesLeft(effect.stunt) !== null)
        changes.toOwn(actor, cause).item(stunt).add("system.uses.spent", 1);
      const isCancelled = effect.stunt.effect === "cancelAttack";
      return [phrase(`FAF.Fate.Effect.${isCancelled ? "cancelled" : "stunt"}`, { name, stunt: stunt.name })];
    }
  }
}

/** A roll card, as one reader sees it: what happened, and then the step that is theirs to take. */
import { findActor, findItem, isItem, nameOf } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { signed } from "../../../lib/numbers.ts";
import { obstacleTo } from "../../../requests/undo.ts";
import type { CardView, CardViewer, WorldChange } from "../../../ui/cards/view.ts";
import type { Banner, Button, CardHead, EffectLine, Maybe, Tone } from "../../../ui/windows/parts.ts";
import { findParticipant } from "../../data/cast.ts";
import { effectsOf } from "../../data/circumstances.ts";
import { aimOf, isBoost, secretsFor } from "../../data/invokable.ts";
import { aspectLabel, mayRename } from "../../data/names.ts";
import { isStranded, missingFrom, stepsAwaited, type RollCard } from "../../data/roll-card.ts";
import { damageLine } from "../../requests/effects.ts";
import { aspectsMadeBy } from "../../requests/rename.ts";
import { SETTLING } from "../../requests/settle.ts";
import { outcomeFor, personOf, resultOf } from "../../rules/exchange.ts";
import type { Outcome } from "../../rules/outcome.ts";
import { segmentsFor, type Effect } from "../../rules/settlement.ts";
import { lateNames, type LateName } from "./late-names.ts";
import { partyView, type PartyView } from "./party.ts";
import { rollActions } from "./roll-actions.ts";
import { stepsView, type StepsView } from "./steps.ts";

export const OUTCOME_TONES: Record<Outcome, Tone> = {
  failure: "bad",
  tie: "mixed",
  success: "good",
  style: "great",
};

function outcomeView(card: RollCard): Banner | null {
  if (card.state === "conceded")
    return { label: t("FAF.Fate.Status.conceded"), note: card.target?.name, tone: "mixed" };
  const { outcome, shifts } = resultOf(card);
  if (outcome === null || shifts === null) return null;
  const notes = [
    ...(shifts === 0
      ? []
      : [t(`FAF.Fate.Card.${shifts > 0 ? "shiftsOver" : "shiftsShort"}`, { count: Math.abs(shifts) })]),
    ...(outcomeFor(card, "opposing") === "style" ? [t("FAF.Fate.Card.defendedWithStyle")] : []),
  ];
  return { label: t(`FAF.Fate.Outcome.${outcome}`), note: notes.join(" · "), tone: OUTCOME_TONES[outcome] };
}

function aimView({ action, intent, aim, aspectName }: RollCard): string {
  if (aim) return aspectLabel(aim);
  if (action !== "advantage") return "";
  if (intent === "discover") return t("FAF.Fate.Card.Intent.discover");
  return aspectName && t("FAF.Fate.Card.quoted", { name: aspectName });
}

/** What settling will bring, besides damage and stunts, which have controls of their own. */
function prospect(card: RollCard, effect: Effect): string[] {
  const name = personOf(card, effect.party)?.name ?? t("FAF.Fate.Card.opponent");
  if (effect.kind === "boost" || effect.kind === "point")
    return [t(`FAF.Fate.Prospect.${effect.kind}`, { name })];
  if (effect.kind === "advantage") return [advantageProspect(card, name, effect.freeInvokes)];
  const clock = effect.kind === "overcome" && findItem(card.aim?.uuid, "clock");
  if (clock)
    return [
      t("FAF.Fate.Prospect.clock", { clock: clock.name, by: signed(segmentsFor(card, card.windsBack)) }),
    ];
  return effect.kind === "damage" ? [say(damageLine(card, effect))] : [];
}

/** A player is not told beforehand whether there is anything to discover. */
function advantageProspect(card: RollCard, name: string, count: number): string {
  const gain = t("FAF.Fate.Prospect.advantage", { name, count });
  if (card.intent === "create" || aimOf(card)) return gain;
  if (card.intent === "use") return t("FAF.Fate.Effect.Advantage.none");
  if (!game.user.isGM) return t("FAF.Fate.Prospect.ifHidden", { gain });
  const [secret] = secretsFor(card);
  return secret
    ? t("FAF.Fate.Prospect.reveals", { aspect: secret.name, gain })
    : t("FAF.Fate.Effect.Advantage.nothingHidden");
}

function waitingLines(card: RollCard): string[] {
  return stepsAwaited(card).flatMap(({ actor: uuid, what }) => {
    const actor = findActor(uuid);
    if (game.user.isGM || actor?.isOwner) return [];
    return t("FAF.Fate.Card.waiting", { name: actor ? nameOf(actor) : t("FAF.Fate.Card.gm"), what });
  });
}

function renameButtons(card: RollCard, late: LateName[]): Button[] {
  return aspectsMadeBy(card)
    .filter((aspect) => mayRename(game.user, aspect) && !late.some((each) => each.aspect === aspect))
    .map(({ uuid, name }) => ({ key: uuid, label: t("FAF.Fate.NewAspect.rename", { name }) }));
}

interface RollContext {
  head: CardHead;
  aim: string;
  acting: PartyView | null;
  opposing: PartyView | null;
  outcome: Banner | null;
  applied: EffectLine[];
  prospects: EffectLine[];
  waiting: string[];
  steps: Maybe<StepsView>;
  /** Why it goes no further. */
  notice: Maybe<string>;
  late: LateName[];
  renames: Button[];
  canReopen: boolean;
}

export const rollView: CardView<RollCard, RollContext> = {
  template: "fate/cards/roll",
  context: rollContext,
  actions: rollActions,
  follows: changesLists,
};

const TALLIES = /^system\.(entries|delivered|fatePoints|wallet|pool|freeInvokes|stress|uses)/;

/** The lists of targets and aims show who and what is in the scene, but no boosts and nobody's points. */
function changesLists({ document, paths }: WorldChange): boolean {
  if (isItem(document, "aspect") && isBoost(document)) return false;
  return paths.length === 0 || !paths.every((path) => TALLIES.test(path));
}

function rollContext(card: RollCard, viewer: CardViewer): RollContext {
  const isUnsettled = !card.undone && (card.state === "open" || card.hit !== null);
  const isLive = isUnsettled && !isStranded(card);
  const missing = missingFrom(card);
  const isPending = isLive && card.state === "open" && !card.settled && !missing;
  const late = card.effects.length > 0 ? lateNames(card, viewer.draft) : [];
  return {
    head: {
      who: card.target ? `${card.actor.name} → ${card.target.name}` : card.actor.name,
      what: t(`FAF.Fate.Action.${card.action}`),
      img: findParticipant(card.actor)?.img,
    },
    aim: aimView(card),
    acting: partyView(card, "acting", isPending, isPending || (card.visibility === "self" && !card.undone)),
    opposing: partyView(card, "opposing", isPending),
    outcome: outcomeView(card),
    applied: card.effects.map((effect) => ({ text: say(effect), icon: "fa-check" })),
    prospects: (isPending ? effectsOf(card) : [])
      .flatMap((effect) => prospect(card, effect))
      .map((text) => ({ text })),
    waiting: isLive ? waitingLines(card) : [],
    steps: isLive && stepsView(card, viewer),
    notice: isLive
      ? missing && t("FAF.Fate.Card.missing", { name: missing.name })
      : isUnsettled && !card.settled && t("FAF.Episode.Refused.leftBehind"),
    late,
    renames: card.effects.length > 0 ? renameButtons(card, late) : [],
    canReopen:
      game.user.isGM &&
      card.state !== "closed" &&
      !isStranded(card) &&
      !card.undoRefusal() &&
      card.state !== "open" &&
      card.state !== "moved" &&
      !card.undone &&
      !missing &&
      !obstacleTo(game.user, card, SETTLING),
  };
}

/** The controls of a roll card that is still in play. Each reader gets only those that they may use. */
import { findItem, nameOf } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { signed } from "../../../lib/numbers.ts";
import type { CardViewer } from "../../../ui/cards/view.ts";
import type { Button, Maybe, Option } from "../../../ui/windows/parts.ts";
import { findParticipant, type Participant } from "../../data/cast.ts";
import { circumstancesOf, effectsOf } from "../../data/circumstances.ts";
import { stageOfRoll } from "../../data/invokable.ts";
import { methodName } from "../../data/names.ts";
import { isCornered } from "../../data/open-rolls.ts";
import { hitOf, missingFrom, needsGM, type RollCard } from "../../data/roll-card.ts";
import { choicesFor, idOf, type Choice } from "../../rules/choices.ts";
import { canConcedeTo } from "../../rules/concession.ts";
import { awaitsDefence, placementOf, resultOf, settlerOf } from "../../rules/exchange.ts";
import { absorbView, type AbsorbView } from "./absorb.ts";
import { invokeView, type InvokeView } from "./invoke.ts";
import { isCrowded, peopleListed, setupView, type SetupView } from "./setup.ts";

export type MethodButton = Button & { bonus: string };
type ChoiceView = { heading: string; action: "settle" | "choose"; options: Button[] };
type SettleView = {
  wound?: { label: string; placeholder: string; value?: string };
  stunts: Button[];
  hasButton: boolean;
};
type ListsView = { setup: SetupView | null; invoke: InvokeView | null; crowd: Maybe<{ checked: unknown }> };

interface DefendView {
  heading: string;
  methods: MethodButton[];
  burdens: Option[];
  burden: string | null;
  canConcede: boolean;
  canWaive: boolean;
}

export interface StepsView extends Partial<ListsView> {
  isSelfRoll?: true;
  /** Whether what the defender enters goes onto the card at once. */
  saves?: boolean;
  defend?: DefendView | null;
  naming?: Maybe<{ value: string; placements: Button[] }>;
  choice?: ChoiceView | null;
  settle?: Maybe<SettleView>;
  absorb?: Maybe<AbsorbView>;
}

export function methodButtons({ system }: Participant): MethodButton[] {
  return system.methods.map((key) => ({
    key,
    label: say(methodName(key)),
    hint: system.knackText(key),
    bonus: signed(system.bonusFor(key)),
  }));
}

function placementButtons(card: RollCard): Button[] {
  const keys = card.target ? (["target", "self", "scene"] as const) : (["scene", "self"] as const);
  const chosen = placementOf(card, card.placement);
  return keys.map((key) => ({ key, label: t(`FAF.Fate.Card.Placement.${key}`), pressed: key === chosen }));
}

function defendView(card: RollCard): DefendView | null {
  const defender = findParticipant(card.target);
  if (!defender?.isOwner || card.defence) return null;
  const { burdens, status } = defender.system;
  return {
    heading: t("FAF.Fate.Card.defenceOf", { name: nameOf(defender) }),
    methods: methodButtons(defender),
    burdens: burdens.map(({ uuid, name }) => ({ value: uuid, label: name })),
    burden: card.plannedBurden,
    canConcede: canConcedeTo(card) && status === "active" && !isCornered(defender),
    canWaive: awaitsDefence(card),
  };
}

function choiceOption(choice: Choice): Button {
  if (typeof choice === "string") return { key: choice, label: t(`FAF.Fate.Choice.${choice}`), hint: "" };
  return {
    key: choice.uuid,
    label: choice.name,
    hint: findItem(choice.uuid, "stunt")?.system.sentence ?? "",
  };
}

/** Where the roller also settles, picking is settling, and takes one click. */
function choiceView(card: RollCard, settles: boolean): ChoiceView | null {
  const choices = choicesFor(card, "acting", circumstancesOf(card));
  if (choices.length < 2 || !findParticipant(card.actor)?.isOwner) return null;
  return {
    heading: t("FAF.Fate.Card.choiceOf", { name: card.actor.name }),
    action: settles ? "settle" : "choose",
    options: choices.map((choice) => ({ ...choiceOption(choice), pressed: idOf(choice) === card.choice })),
  };
}

function settleView(card: RollCard, hasChoiceButtons: boolean): SettleView {
  const wound = effectsOf(card).find((effect) => effect.kind === "consequence");
  const stunts = choicesFor(card, "opposing", circumstancesOf(card)).slice(1);
  return {
    wound: wound && {
      label: t("FAF.Fate.Card.consequenceName", { severity: t(`FAF.Fate.Severity.${wound.severity}`) }),
      placeholder: t(`FAF.Fate.Unnamed.${wound.severity}`),
      value: card.consequenceNames[wound.severity][0],
    },
    stunts: stunts.map(choiceOption),
    hasButton: !hasChoiceButtons && hitOf(card) === null,
  };
}

/** The controls that list the cast, and the tick that lengthens their lists. */
function listsView(card: RollCard, viewer: CardViewer): ListsView {
  const stage = stageOfRoll(card);
  const people = peopleListed(stage, viewer);
  const setup = setupView(card, people);
  const invoke = card.visibility === "self" ? null : invokeView(card, viewer, people);
  const showsList = (setup && card.action !== "defend") || (invoke && viewer.panel === "invoke");
  return { setup, invoke, crowd: showsList && isCrowded(stage) && { checked: viewer.draft.everyone } };
}

export function stepsView(card: RollCard, viewer: CardViewer): StepsView {
  if (card.visibility === "self") return { ...listsView(card, viewer), isSelfRoll: true };
  if (missingFrom(card))
    return card.state === "open" && !card.defence
      ? { setup: setupView(card, peopleListed(stageOfRoll(card), viewer)) }
      : {};
  // With nobody to write on another's card, each entry would post a card of its own.
  const saves = game.users.activeGM !== null || card.parent.isAuthor;
  const mayApply = game.user.isGM || !needsGM(card);
  const absorb = mayApply && absorbView(card, viewer.draft);
  if (card.state !== "open") return { absorb, saves };

  const isReady =
    resultOf(card).outcome !== null || (!card.target && card.invokes.some(({ sufferer }) => sufferer));
  const settles = mayApply && isReady && findParticipant(settlerOf(card))?.isOwner === true;
  const settlesAlone = settles && !card.target;
  const choice = choiceView(card, settlesAlone);
  const namesAspect =
    card.action === "advantage" && card.intent === "create" && findParticipant(card.actor)?.isOwner;
  return {
    defend: defendView(card),
    naming: namesAspect && { value: card.aspectName, placements: placementButtons(card) },
    saves,
    choice,
    settle: settles && settleView(card, settlesAlone && choice !== null),
    absorb,
    ...listsView(card, viewer),
  };
}

import { isItem, requireActor } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import type { CardActions, CardView, CardViewer } from "../../../ui/cards/view.ts";
import { intentActions } from "../../../ui/cards/viewer.ts";
import type { CardHead, EffectLine, Maybe, Tone } from "../../../ui/windows/parts.ts";
import type { MoveCard } from "../../data/move-card.ts";
import { findPerson } from "../../data/people.ts";
import { titleOf } from "../../data/wording.ts";
import { approveMove, chooseOptions, flipMark } from "../../requests/move-card.ts";
import { COMPLICATIONS } from "../../rules/fight.ts";
import { totalOfRoll, type Modifier } from "../../rules/modifiers.ts";
import { picksDue } from "../../rules/move.ts";
import { bandOfPlay, impactOnRoller, outcomeOf, type Booked } from "../../rules/play.ts";
import { favoursRoller, MARKS, type Mark } from "../../rules/reckoning.ts";
import { askAdvance } from "../dialogs/advance.ts";
import { BAND_TONES, describeEffects, impactLines } from "../effects.ts";
import {
  debtLines,
  debtPartyView,
  othersActions,
  reliefView,
  targetView,
  type DebtPartyView,
  type ReliefView,
  type TargetView,
} from "./move-others.ts";
import { clockLines, priceActions, priceView, type PriceView } from "./move-price.ts";

const MARK_ICONS = { illegal: "fa-mask", safe: "fa-door-closed" } as const;

type RollView = {
  faces: readonly number[];
  total: number;
  modifiers: { label: string; value: number }[];
  band: string;
  tone: Tone;
};
type OptionView = { index: number; name: string; label: string; hint: string };
type ChoiceView = Partial<Record<"listed" | "picked" | "offered", OptionView[]>> & {
  prompt?: string;
  several?: boolean;
};
type MarkView = { mark: Mark; on: boolean; next: boolean; mayFlip: boolean; icon: string; label: string };

interface MoveContext extends CardHead, Pick<Booked, "arrest" | "advance"> {
  trigger: string;
  intent: string;
  description: string;
  roll: RollView | null;
  outcomeText: string;
  choice: ChoiceView;
  effects: EffectLine[];
  secrets: EffectLine[];
  target: TargetView | null;
  choosesAdvance: boolean;
  pending: boolean;
  forSelf: boolean;
  approval: Maybe<{ isGM: boolean }>;
  debt: Maybe<DebtPartyView>;
  relief: Maybe<ReliefView>;
  charging: PriceView | null;
  closed: boolean;
  stakes: string;
  marks: MarkView[];
}

export const moveView: CardView<MoveCard, MoveContext> = {
  template: "mafia/cards/move",
  context: moveContext,
  actions: moveActions,
  follows: ({ document }) => isItem(document, "clock"),
};

async function moveContext(card: MoveCard, viewer: CardViewer): Promise<MoveContext> {
  const { play, booked } = card;
  const roller = findPerson(card.roller.uuid);
  const live = !card.undone && !card.isClosed;
  const mine = live && (roller?.isOwner ?? false);
  const clocks = clockLines(card);
  const impact = impactLines(impactOnRoller(play), card.applied ? booked : null);
  return {
    who: card.roller.name,
    img: roller?.img,
    what: say(titleOf(card)),
    trigger: card.move.trigger,
    intent: card.doing,
    description:
      card.description &&
      (await foundry.applications.ux.TextEditor.implementation.enrichHTML(card.description)),
    roll: rollView(card),
    outcomeText: outcomeText(card),
    choice: choiceView(card, mine),
    effects: card.isClosed && !card.applied ? [] : [...impact, ...debtLines(card), ...clocks.open],
    secrets: clocks.secret,
    target: targetView(card, viewer, mine),
    arrest: booked.arrest,
    advance: booked.advance,
    choosesAdvance: !card.undone && card.awaitsAdvance && (roller?.isOwner ?? false),
    pending: !card.applied,
    forSelf: card.visibility === "self",
    approval: live && card.awaitsApproval && { isGM: game.user.isGM },
    debt: mine && card.awaitsDebtParty && debtPartyView(card, viewer),
    relief: live && card.awaitsCreditor && reliefView(card, mine),
    charging: priceView(card, viewer, mine),
    closed: card.closed,
    stakes: card.stakes,
    marks: card.byNpc || card.kind === "lieLow" ? [] : marksView(card, mine),
  };
}

function rollView(card: MoveCard): RollView | null {
  const { faces, modifiers } = card.play;
  if (faces.length === 0) return null;
  const band = bandOfPlay(card.play);
  return {
    faces,
    total: totalOfRoll(faces, modifiers),
    modifiers: modifiers.map((modifier) => ({ label: modifierLabel(card, modifier), value: modifier.value })),
    band: t(`FAF.Mafia.Band.${band}`),
    tone: BAND_TONES[band],
  };
}

function modifierLabel({ kind, stat }: MoveCard, { source, name }: Modifier): string {
  if (source === "stat") return t(`FAF.Mafia.Stat.${stat ?? "might"}`);
  if (source === "move") return t(kind === "fight" ? "FAF.Mafia.Fight.rating" : "FAF.Mafia.Card.ownModifier");
  if (source === "exposed") return t("FAF.Mafia.Fight.exposed");
  return name || t("FAF.Mafia.Card.situation");
}

/** A move's own words; failing those, what the rules say of any roll. */
function outcomeText({ kind, play }: MoveCard): string {
  const band = bandOfPlay(play);
  const { text, options } = outcomeOf(play);
  if (kind === "lieLow") return t("FAF.Mafia.LieLow.text");
  if (kind === "fight") return t(`FAF.Mafia.Fight.Outcome.${band}`);
  return text || (options.length > 0 || play.faces.length === 0 ? "" : t(`FAF.Mafia.Card.Outcome.${band}`));
}

function choiceView({ kind, play, undone, awaitsPicks }: MoveCard, mine: boolean): ChoiceView {
  const outcome = outcomeOf(play);
  const options = outcome.options.map(({ text, effects }, index) => ({
    index,
    name: `option${index}`,
    label: kind === "fight" ? t(`FAF.Mafia.Fight.Complication.${COMPLICATIONS[index] ?? "bystander"}`) : text,
    hint: describeEffects(effects),
  }));
  const count = picksDue(outcome);
  if (count === 0) return { listed: options };
  if (!awaitsPicks || undone) return { picked: options.filter(({ index }) => play.chosen.includes(index)) };
  const prompt = t("FAF.Mafia.Card.pick", { count });
  return mine ? { prompt, offered: options, several: count > 1 } : { prompt, listed: options };
}

function marksView({ move, safe }: MoveCard, mine: boolean): MarkView[] {
  return MARKS.map((mark) => {
    const on = mark === "safe" ? safe : move.illegal;
    const mayFlip = mine && (game.user.isGM || !favoursRoller(mark, !on));
    return { mark, on, next: !on, mayFlip, icon: MARK_ICONS[mark], label: t(`FAF.Mafia.Mark.${mark}`) };
  }).filter(({ on, mayFlip }) => on || mayFlip);
}

function moveActions(model: MoveCard): CardActions {
  const { uuid: card, roller, move } = model;
  const longestList = Math.max(...Object.values(move.outcomes).map(({ options }) => options.length));
  const indexes = Array.from({ length: longestList }, (_, index) => index);
  return {
    ...intentActions(model),
    flip: ({ data }) => flipMark.send({ card, mark: data.key as Mark, value: data.value === "true" }),
    pickOne: ({ data }) => chooseOptions.send({ card, chosen: [Number(data.key)] }),
    pickSeveral: ({ form }) =>
      chooseOptions.send({ card, chosen: indexes.filter((index) => form[`option${index}`]) }),
    approve: ({ data }) => approveMove.send({ card, seen: data.key ?? "" }),
    ...othersActions(model),
    ...priceActions(model),
    chooseAdvance: () => askAdvance(requireActor(roller.uuid, "mafiaCharacter")),
  };
}

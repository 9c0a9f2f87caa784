/** The parts of a move's card that concern someone other than its roller: the target, and the other side of a debt. */
import { findActor, nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import type { CardActions, CardViewer } from "../../../ui/cards/view.ts";
import type { EffectLine, Maybe, Option } from "../../../ui/windows/parts.ts";
import type { MoveCard } from "../../data/move-card.ts";
import { currentReference, findPerson } from "../../data/people.ts";
import { affectTarget, aimMove } from "../../requests/move-card.ts";
import { answerRelief, recordMoveDebts } from "../../requests/move-debts.ts";
import { DEBT_KINDS, effectsOn, impactOnTarget } from "../../rules/play.ts";
import { effectLine, impactLines, shortLine } from "../effects.ts";
import { partyOfKey, partyOptions, targetOptions } from "../parties.ts";

type TargetFlag = "named" | "grave" | "arrest" | "waiting" | "mayApply" | "mayAim" | "aiming";

export interface TargetView extends Record<TargetFlag, boolean> {
  name: string;
  effects: EffectLine[];
  left: Maybe<string>;
  /** Why nothing can be done to them. */
  beyond: Maybe<string>;
  apply: string;
  options: Option[];
}

export type DebtPartyView = { open: boolean; options: Option[] };
export type ReliefView = { text: string; mayConfirm: boolean; decline: Maybe<string> };

export function targetView(card: MoveCard, { panel }: CardViewer, mine: boolean): TargetView | null {
  const { play, target, targetLeft, targetBooked } = card;
  const effects = effectsOn("target", play);
  if (effects.length === 0 && !target.name) return null;
  const person = findPerson(target.uuid);
  const waiting = !card.undone && card.awaitsTarget;
  const mayAim = mine && card.needsTarget;
  const roller = findPerson(card.roller.uuid);
  const aiming = mayAim && panel === "target";
  const wounds = effects.some(({ kind }) => kind === "wounds");
  const absence = person
    ? person.system.status === "dead" && "FAF.Mafia.Status.dead"
    : target.uuid && "FAF.Mafia.Target.deleted";
  const beyond = card.needsTarget && absence && t("FAF.Mafia.Target.beyond", { why: t(absence) });
  // The target may have been deleted since, but XP is noted only for a player character.
  const isNpc = targetBooked ? targetBooked.xp === null : person?.type === "mafiaNpc";
  return {
    // Whoever applies the card must see whom it will really affect, not the name that its author wrote.
    name: (person && !targetLeft ? nameOf(person) : target.name) || t("FAF.Mafia.Target.none"),
    named: target.uuid !== null,
    effects:
      beyond || (card.isClosed && !targetLeft) ? [] : impactLines(impactOnTarget(play, isNpc), targetBooked),
    left: targetLeft && t(wounds ? `FAF.Mafia.Condition.${targetLeft}` : "FAF.Mafia.Target.applied"),
    grave: wounds && (targetLeft === "bad" || targetLeft === "dying"),
    arrest: targetBooked?.arrest ?? false,
    beyond,
    waiting,
    mayApply: waiting && mayAnswerFor(card, target.uuid),
    apply: t(card.kind === "fight" ? "FAF.Mafia.Target.wound" : "FAF.Mafia.Target.apply"),
    mayAim,
    aiming,
    options:
      aiming && roller
        ? targetOptions(roller).filter(({ value }) => card.kind !== "fight" || value !== card.roller.uuid)
        : [],
  };
}

function mayAnswerFor({ visibility }: MoveCard, uuid: string | null): boolean {
  return game.user.isGM || (visibility === "public" && (findActor(uuid)?.isOwner ?? false));
}

export function debtLines(card: MoveCard): EffectLine[] {
  const { statedDebts, debtsBooked, debtParty, creditor } = card;
  return DEBT_KINDS.flatMap((kind) => {
    const stated = statedDebts[kind];
    const isAsked = kind === "debt" && creditor !== null;
    if (stated === 0 || (isAsked && card.awaitsCreditor)) return [];
    const done = isAsked ? 0 : (debtsBooked[kind] ?? stated);
    const line =
      done === stated ? effectLine({ kind, amount: done, scope: "any" }) : shortLine(kind, stated, done);
    const cause = [debtParty, isAsked ? t("FAF.Mafia.Relief.declined") : line.cause];
    return { ...line, cause: cause.filter(Boolean).join(" · ") };
  });
}

export function debtPartyView({ roller }: MoveCard, { panel }: CardViewer): DebtPartyView {
  const open = panel === "debt";
  const subject = open && findActor(roller.uuid);
  return { open, options: subject ? partyOptions(subject) : [] };
}

export function reliefView(card: MoveCard, mine: boolean): ReliefView {
  const mayConfirm = mayAnswerFor(card, card.creditor);
  return {
    text: t("FAF.Mafia.Relief.asked", {
      debtor: currentReference(card.roller).name,
      creditor: currentReference({ uuid: card.creditor, name: card.debtParty }).name,
      number: -card.statedDebts.debt,
    }),
    mayConfirm,
    decline: (mayConfirm || mine) && t(mayConfirm ? "FAF.Mafia.Transfer.decline" : "FAF.Mafia.Ties.withdraw"),
  };
}

export function othersActions({ uuid: card }: MoveCard): CardActions {
  return {
    aim: ({ data }) => aimMove.send({ card, target: data.key || null }),
    affectTarget: ({ data }) => affectTarget.send({ card, seen: data.key ?? "" }),
    debtWithActor: ({ data }) => recordMoveDebts.send({ card, party: partyOfKey(data.key ?? "") }),
    debtWithStranger: ({ form }) =>
      recordMoveDebts.send({ card, party: { uuid: null, name: form.stranger as string } }),
    confirmRelief: ({ data }) => answerRelief.send({ card, seen: data.key ?? "", confirmed: true }),
    declineRelief: () => answerRelief.send({ card, seen: "", confirmed: false }),
  };
}

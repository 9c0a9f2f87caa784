/** One party's half of a roll card: the dice, each thing added to them, and the total. */
import { itemsOf } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { numeral, signed } from "../../../lib/numbers.ts";
import type { Reference } from "../../../lib/reference.ts";
import type { Maybe } from "../../../ui/windows/parts.ts";
import { findParticipant, type Participant } from "../../data/cast.ts";
import { participantOf } from "../../data/circumstances.ts";
import { invokeRulesFor } from "../../data/invokable.ts";
import { aspectLabel, invokerLabel, methodName } from "../../data/names.ts";
import type { RollCard } from "../../data/roll-card.ts";
import {
  actionOf,
  facesOf,
  INVOKE_BONUS,
  otherParty,
  resultOf,
  throwOf,
  type Invoke,
  type Party,
  type Throw,
} from "../../rules/exchange.ts";
import { isAgainstSufferer, isTurnOver } from "../../rules/invokes.ts";
import { fits } from "../../rules/stunts.ts";

/** Something added to the dice. */
type Addend = { label: string; value: string; note?: string };
type InvokeLine = Addend & { id: string; refused: boolean; takeBack: Maybe<string>; refusable?: boolean };
type StuntOffer = Reference & { party: Party; circumstance: string; bonus: string; applied: boolean };

export interface PartyView {
  party: Party;
  heading: Maybe<string>;
  faces: Maybe<readonly number[]>;
  /** The dice that a reroll has replaced. */
  replaced: Maybe<number[]>;
  total: string;
  lines: (Addend | InvokeLine)[];
  offers: StuntOffer[];
}

function invokeLine(card: RollCard, invoke: Invoke, isOpen: boolean): InvokeLine {
  const { id, by, effect, price, refusal } = invoke;
  const label = aspectLabel(invoke.aspect);
  const isTheirs = effect !== "reroll" && !refusal && findParticipant(by)?.isOwner;
  const notes = [invokerLabel(by), t(`FAF.Fate.Invoke.Did.${effect}`), t(`FAF.Fate.Invoke.Price.${price}`)];
  return {
    id,
    label,
    note: notes.join(" · "),
    value: effect === "reroll" ? "↻" : signed(INVOKE_BONUS),
    refused: refusal !== null,
    takeBack: isOpen && (game.user.isGM || isTheirs) && t("FAF.Fate.Invoke.takeBack", { aspect: label }),
    refusable:
      isOpen && isAgainstSufferer(card, invoke) && participantOf(card, otherParty(invoke.party))?.isOwner,
  };
}

function ownLines({ approach, rating, modifier, stunts }: Throw, actor: Participant | null): Addend[] {
  return [
    { label: say(methodName(approach)), value: signed(rating), note: actor?.system.scopeOf(approach) },
    ...(modifier === 0 ? [] : [{ label: t("FAF.Fate.Card.modifier"), value: signed(modifier) }]),
    ...stunts.map(({ name, amount }) => ({ label: name, value: signed(amount) })),
  ];
}

function stuntOffers(card: RollCard, party: Party, thrown: Throw): StuntOffer[] {
  const actor = participantOf(card, party);
  if (!actor?.isOwner || isTurnOver(card, party, invokeRulesFor(game.user))) return [];
  return itemsOf(actor, "stunt")
    .filter(
      ({ system }) => system.effect === "bonus" && fits(system.known, thrown.approach, actionOf(card, party)),
    )
    .map(({ uuid, name, system }) => ({
      uuid,
      name,
      party,
      circumstance: system.circumstance,
      bonus: signed(system.amount),
      applied: thrown.stunts.some((used) => used.uuid === uuid),
    }));
}

function heading(card: RollCard): string {
  if (card.defence) return t("FAF.Fate.Card.defenceOf", { name: card.target?.name ?? "" });
  return t(card.difficulty === null ? "FAF.Fate.Card.against" : "FAF.Fate.Card.difficulty");
}

export function partyView(card: RollCard, party: Party, isOpen: boolean): PartyView | null {
  const thrown = throwOf(card, party);
  const burden = throwOf(card, otherParty(party))?.burden;
  const invokes = card.invokes.filter((invoke) => invoke.party === party);
  const added = [
    ...(burden
      ? [{ label: aspectLabel(burden), note: t("FAF.Fate.Card.burden"), value: signed(INVOKE_BONUS) }]
      : []),
    ...invokes.map((invoke) => invokeLine(card, invoke, isOpen)),
  ];
  const { total, opposition } = resultOf(card);
  const number = party === "acting" ? total : opposition;
  if (number === null && added.length === 0) return null;

  const base = added.length > 0 ? card.difficulty : null;
  const difficulty = base ? [{ label: t("FAF.Fate.Card.baseDifficulty"), value: numeral(base) }] : [];
  const faces = facesOf(card, party);
  return {
    party,
    heading: party === "opposing" && heading(card),
    faces,
    replaced: thrown && thrown.faces !== faces && thrown.faces,
    total: number === null ? "" : numeral(number),
    lines: [...(thrown ? ownLines(thrown, participantOf(card, party)) : difficulty), ...added],
    offers:
      thrown && (isOpen || (card.visibility === "self" && !card.undone))
        ? stuntOffers(card, party, thrown)
        : [],
  };
}

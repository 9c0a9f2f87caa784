/** One party's half of a roll card: the dice, each thing added to them, and the total. */
import { itemsOf, nameOf } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { numeral, signed } from "../../../lib/numbers.ts";
import type { Reference } from "../../../lib/reference.ts";
import type { Maybe } from "../../../ui/windows/parts.ts";
import { findParticipant, peopleIn, type Participant } from "../../data/cast.ts";
import { participantOf } from "../../data/circumstances.ts";
import { invokeRulesFor, mayLendHand, stageOfRoll } from "../../data/invokable.ts";
import { aspectLabel, invokerLabel, isKnownTo, methodName, stuntLabel } from "../../data/names.ts";
import { fateSettings } from "../../data/settings.ts";
import {
  actionOf,
  facesOf,
  HELPER_BONUS,
  INVOKE_BONUS,
  otherParty,
  resultOf,
  throwOf,
  type Exchange,
  type Invoke,
  type Party,
  type Throw,
} from "../../rules/exchange.ts";
import { isRefusable, isTurnOver } from "../../rules/invokes.ts";
import { rungOf } from "../../rules/outcome.ts";
import { fits } from "../../rules/stunts.ts";

/** Something added to the dice. */
type Addend = { label: string; value: string; note?: string };
type InvokeLine = Addend & { id: string; refused: boolean; takeBack: Maybe<string>; refusable?: boolean };
/** A stunt or an ally's help, which a click adds to the roll or takes off. */
type Offer = Reference & {
  action: "applyStunt" | "assist";
  circumstance: string;
  bonus: string;
  applied: boolean;
};

export interface PartyView {
  party: Party;
  heading: Maybe<string>;
  intent: Maybe<string>;
  faces: Maybe<readonly number[]>;
  /** The dice that a reroll has replaced. */
  replaced: Maybe<number[]>;
  total: string;
  /** The ladder's word for the total. */
  rung: Maybe<string>;
  lines: (Addend | InvokeLine)[];
  offers: Offer[];
}

function invokeLine(exchange: Exchange, invoke: Invoke, isOpen: boolean): InvokeLine {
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
      isOpen &&
      isRefusable(exchange, invoke, invokeRulesFor(game.user)) &&
      participantOf(exchange, otherParty(invoke.party))?.isOwner,
  };
}

function ownLines({ approach, rating, modifier, stunts }: Throw, actor: Participant | null): Addend[] {
  return [
    { label: say(methodName(approach)), value: signed(rating), note: actor?.system.knackText(approach) },
    ...(modifier === 0 ? [] : [{ label: t("FAF.Fate.Card.modifier"), value: signed(modifier) }]),
    ...stunts.map((stunt) => ({ label: stuntLabel(stunt), value: signed(stunt.amount) })),
  ];
}

function stuntOffers(exchange: Exchange, party: Party, thrown: Throw): Offer[] {
  const actor = participantOf(exchange, party);
  if (!actor?.isOwner || isTurnOver(exchange, party, invokeRulesFor(game.user))) return [];
  return itemsOf(actor, "stunt")
    .filter((stunt) => isKnownTo(game.user, stunt))
    .filter(
      ({ system }) =>
        system.effect === "bonus" && fits(system.known, thrown.approach, actionOf(exchange, party)),
    )
    .map(({ uuid, name, system }) => ({
      uuid,
      name,
      action: "applyStunt",
      circumstance: system.circumstance,
      bonus: signed(system.amount),
      applied: thrown.stunts.some((used) => used.uuid === uuid),
    }));
}

/** A GM is offered the help of NPCs, and a player that of their own characters. */
function helpOffers(exchange: Exchange, party: Party): Offer[] {
  if (!fateSettings.teamwork.get()) return [];
  return peopleIn(stageOfRoll(exchange)).flatMap((actor) => {
    const applied = exchange.helpers.some((helper) => helper.uuid === actor.uuid && helper.party === party);
    const isOffered =
      !(game.user.isGM && actor.hasPlayerOwner) && mayLendHand(exchange, actor, party, game.user);
    if (!actor.isOwner || !(applied || isOffered)) return [];
    const [name, circumstance] = [
      t("FAF.Fate.Card.help", { name: nameOf(actor) }),
      t("FAF.Fate.Card.helpCost"),
    ];
    return { uuid: actor.uuid, name, action: "assist", circumstance, bonus: signed(HELPER_BONUS), applied };
  });
}

function heading({ defence, target, difficulty }: Exchange): string {
  if (defence) return t("FAF.Fate.Card.defenceOf", { name: target?.name ?? "" });
  if (difficulty === null) return t("FAF.Fate.Card.against");
  if (!target) return t("FAF.Fate.Card.difficulty");
  return t(difficulty === 0 ? "FAF.Fate.Card.waive" : "FAF.Fate.Card.undefended");
}

export function partyView(
  exchange: Exchange,
  party: Party,
  isOpen: boolean,
  takesStunts = isOpen,
): PartyView | null {
  const thrown = throwOf(exchange, party);
  const burden = throwOf(exchange, otherParty(party))?.burden;
  const invokes = exchange.invokes.filter((invoke) => invoke.party === party);
  const added = [
    ...(burden
      ? [{ label: aspectLabel(burden), note: t("FAF.Fate.Card.burden"), value: signed(INVOKE_BONUS) }]
      : []),
    ...exchange.helpers
      .filter((helper) => helper.party === party)
      .map(({ name }) => ({ label: t("FAF.Fate.Card.help", { name }), value: signed(HELPER_BONUS) })),
    ...invokes.map((invoke) => invokeLine(exchange, invoke, isOpen)),
  ];
  const { total, opposition } = resultOf(exchange);
  const reached = party === "acting" ? total : opposition;
  if (reached === null && added.length === 0) return null;
  // "No defence" needs no 0 beside it.
  const number = !thrown && exchange.target && reached === 0 && added.length === 0 ? null : reached;

  const base = added.length > 0 ? exchange.difficulty : null;
  const difficulty = base ? [{ label: t("FAF.Fate.Card.baseDifficulty"), value: numeral(base) }] : [];
  const faces = facesOf(exchange, party);
  const rung = number !== null && fateSettings.ladder.get() && rungOf(number);
  return {
    party,
    heading: party === "opposing" && heading(exchange),
    intent: thrown?.doing,
    faces,
    replaced: thrown && thrown.faces !== faces && thrown.faces,
    total: number === null ? "" : numeral(number),
    rung: rung && t(`FAF.Fate.Rung.${rung}`),
    lines: [...(thrown ? ownLines(thrown, participantOf(exchange, party)) : difficulty), ...added],
    offers: [
      ...(thrown && takesStunts ? stuntOffers(exchange, party, thrown) : []),
      ...(isOpen ? helpOffers(exchange, party) : []),
    ],
  };
}

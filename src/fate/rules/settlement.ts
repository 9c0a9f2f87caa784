/** The outcome table: what settling a roll brings. */
import { gainsAdvantage, type Choice } from "./choices.ts";
import {
  otherParty,
  outcomeFor,
  PARTIES,
  personOf,
  resultOf,
  throwOf,
  type Exchange,
  type Party,
} from "./exchange.ts";
import { isAgainstSufferer } from "./invokes.ts";
import { outcomeOf, succeeds } from "./outcome.ts";
import type { KnownStunt, StuntEffect } from "./stunts.ts";
import type { Severity } from "./terms.ts";

/** `party` is whoever receives the thing, welcome or not. */
export type Effect =
  | { kind: "boost"; party: Party }
  | { kind: "advantage"; party: Party; freeInvokes: number; isTrap: boolean }
  | { kind: "damage"; party: Party; shifts: number }
  | { kind: "consequence"; party: Party; severity: Severity }
  | { kind: "point"; party: Party; consequence: string }
  | { kind: "stunt"; party: Party; stunt: KnownStunt }
  /** The obstacle is passed; if it is a consequence, it is treated, and with `heals` it grows lighter as well. */
  | { kind: "overcome"; party: Party; heals: boolean };

const BOOST: Effect = { kind: "boost", party: "acting" };

function stuntIn(choice: Choice, ...effects: StuntEffect[]): KnownStunt | null {
  return typeof choice !== "string" && effects.includes(choice.effect) ? choice : null;
}

function createAdvantage(exchange: Exchange, shifts: number, choice: Choice): Effect[] {
  const outcome = outcomeOf(shifts);
  if (choice === "backfire") return [{ kind: "advantage", party: "opposing", freeInvokes: 1, isTrap: false }];
  if (!gainsAdvantage(exchange, outcome)) return outcome === "tie" ? [BOOST] : [];
  const freeInvokes = (outcome === "style" ? 2 : 1) + (stuntIn(choice, "extraInvoke") ? 1 : 0);
  return [
    { kind: "advantage", party: "acting", freeInvokes, isTrap: stuntIn(choice, "defendTraps") !== null },
  ];
}

function overcome(shifts: number, choice: Choice): Effect[] {
  if (choice === "fail" || choice === "partial") return [];
  const passed: Effect = { kind: "overcome", party: "acting", heals: stuntIn(choice, "heal") !== null };
  return outcomeOf(shifts) === "style" ? [passed, BOOST] : [passed];
}

function attack(shifts: number, choice: Choice): Effect[] {
  if (shifts <= 0) return shifts === 0 ? [BOOST] : [];
  const wound = stuntIn(choice, "wound");
  if (wound) return [{ kind: "consequence", party: "opposing", severity: wound.severity }];
  if (choice === "boostInstead") return [{ kind: "damage", party: "opposing", shifts: shifts - 1 }, BOOST];
  return [{ kind: "damage", party: "opposing", shifts }];
}

function ofAction(exchange: Exchange, rolledShifts: number, choice: Choice): Effect[] {
  const shifts = stuntIn(choice, "winTie") ? 1 : rolledShifts;
  switch (exchange.action) {
    case "advantage":
      return createAdvantage(exchange, shifts, choice);
    case "overcome":
      return overcome(shifts, choice);
    case "attack":
      return attack(shifts, choice);
    case "defend":
      return outcomeOf(shifts) === "style" ? [BOOST] : [];
  }
}

function ofDefence(exchange: Exchange, choice: Choice): Effect[] {
  if (outcomeFor(exchange, "opposing") !== "style") return [];
  const counter = stuntIn(choice, "counter");
  return [
    counter ? { kind: "damage", party: "acting", shifts: counter.amount } : { ...BOOST, party: "opposing" },
  ];
}

/** A consequence used against its sufferer pays whatever the outcome, even if there is none. */
export function pointsForSuffering(exchange: Exchange): Effect[] {
  return exchange.invokes
    .filter((invoke) => isAgainstSufferer(exchange, invoke))
    .map(({ party, aspect }) => ({ kind: "point", party: otherParty(party), consequence: aspect.name }));
}

function pointForBurden(exchange: Exchange, party: Party, choice: Choice): Effect[] {
  const burden = throwOf(exchange, party)?.burden;
  const prevailed = succeeds(outcomeFor(exchange, party)) || stuntIn(choice, "winTie");
  return burden && prevailed ? [{ kind: "point", party, consequence: burden.name }] : [];
}

export function settlementOf(exchange: Exchange, chosen: Record<Party, Choice>): Effect[] {
  const { shifts } = resultOf(exchange);
  if (shifts === null) return pointsForSuffering(exchange);
  const isFoiled = stuntIn(chosen.opposing, "cancelAttack", "winTie") !== null;
  const parties: readonly Party[] = isFoiled ? ["opposing"] : PARTIES;
  const stunts = parties.flatMap((party): Effect[] => {
    const stunt = chosen[party];
    return typeof stunt === "string" ? [] : [{ kind: "stunt", party, stunt }];
  });
  return [
    ...stunts,
    ...(isFoiled ? [] : ofAction(exchange, shifts, chosen.acting)),
    ...ofDefence(exchange, chosen.opposing),
    ...pointsForSuffering(exchange),
    ...parties.flatMap((party) => pointForBurden(exchange, party, chosen[party])),
  ];
}

export type Hit = { party: Party; shifts: number };

/** The damage among the effects, if there is somebody to absorb it. */
export function hitAmong(effects: Effect[], exchange: Exchange): Hit | null {
  const damage = effects.find((effect) => effect.kind === "damage");
  return damage && personOf(exchange, damage.party) ? { party: damage.party, shifts: damage.shifts } : null;
}

/** How far an Overcome that passes moves the clock that it is aimed at. */
export function segmentsFor(exchange: Exchange, windsBack: boolean): number {
  return (resultOf(exchange).outcome === "style" ? 2 : 1) * (windsBack ? -1 : 1);
}

/** Where the outcome table, or a stunt, leaves a party something to decide. */
import { actionOf, outcomeFor, resultOf, throwOf, type Exchange, type Party } from "./exchange.ts";
import { succeeds, type Outcome } from "./outcome.ts";
import { fits, usesLeft, type KnownStunt } from "./stunts.ts";
import { SEVERITIES, type Severity } from "./terms.ts";

export type TableChoice =
  | "usual"
  | "fail"
  | "greatCost"
  | "smallCost"
  | "partial"
  | "nothing"
  | "backfire"
  | "fullDamage"
  | "boostInstead";

/** A line of the outcome table, or a stunt to use in its place. */
export type Choice = TableChoice | KnownStunt;

/** What the choices depend on, besides the card. */
export interface Circumstances {
  stunts: Record<Party, KnownStunt[]>;
  /** The free slots of the target. */
  targetSlots: Severity[];
  /** The consequence that an Overcome is aimed at, and the free slots of its sufferer. */
  patient: { severity: Severity; freeSlots: Severity[] } | null;
}

export function idOf(choice: Choice): string {
  return typeof choice === "string" ? choice : choice.uuid;
}

/** Null when nothing is lighter, so that the consequence goes. */
export function lighterThan(severity: Severity): Severity | null {
  return SEVERITIES[SEVERITIES.indexOf(severity) - 1] ?? null;
}

/** A tie is as good as a success when the aspect already exists. */
export function gainsAdvantage({ action, intent }: Exchange, outcome: Outcome | null): boolean {
  return action === "advantage" && (succeeds(outcome) || (outcome === "tie" && intent !== "create"));
}

function tableChoices(
  { action, intent }: Exchange,
  outcome: Outcome | null,
): [TableChoice, ...TableChoice[]] {
  if (action === "overcome" && outcome === "failure") return ["fail", "greatCost"];
  if (action === "overcome" && outcome === "tie") return ["smallCost", "partial"];
  if (action === "advantage" && outcome === "failure" && intent !== "use") return ["nothing", "backfire"];
  if (action === "attack" && outcome === "style") return ["fullDamage", "boostInstead"];
  return ["usual"];
}

function canHeal({ patient }: Circumstances): boolean {
  const lighter = patient && lighterThan(patient.severity);
  return patient !== null && (lighter === null || patient.freeSlots.includes(lighter));
}

function applies(stunt: KnownStunt, exchange: Exchange, party: Party, around: Circumstances): boolean {
  const own = outcomeFor(exchange, party);
  const isAttacked = party === "opposing" && exchange.action === "attack";
  switch (stunt.effect) {
    case "wound":
      return succeeds(own) && around.targetSlots.includes(stunt.severity);
    case "heal":
      return own === "style" && canHeal(around);
    case "extraInvoke":
      return gainsAdvantage(exchange, own);
    case "defendTraps":
      return party === "acting" && exchange.intent === "create" && gainsAdvantage(exchange, own);
    case "winTie":
      return own === "tie" && (party === "opposing" || !gainsAdvantage(exchange, own));
    case "counter":
      return isAttacked && own === "style";
    case "cancelAttack":
      return isAttacked && succeeds(resultOf(exchange).outcome) && usesLeft(stunt) !== 0;
    default:
      return false;
  }
}

/** The first is what happens if nobody chooses, and it is never a stunt. */
export function choicesFor(exchange: Exchange, party: Party, around: Circumstances): [Choice, ...Choice[]] {
  const approach = throwOf(exchange, party)?.approach ?? null;
  const stunts = around.stunts[party].filter(
    (stunt) => fits(stunt, approach, actionOf(exchange, party)) && applies(stunt, exchange, party, around),
  );
  return [...tableChoices(exchange, party === "acting" ? resultOf(exchange).outcome : null), ...stunts];
}

/** A choice that a later invoke has overtaken counts for nothing. */
export function chosenBy(exchange: Exchange, party: Party, around: Circumstances, id: string): Choice {
  const choices = choicesFor(exchange, party, around);
  return choices.find((choice) => idOf(choice) === id) ?? choices[0];
}

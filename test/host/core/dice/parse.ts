import type { Data } from "../../shared/data.ts";
import { unsupported } from "../runtime.ts";
import { getProperty } from "../utils/objects.ts";
import { Die, FateDie, NumericTerm, OperatorTerm, type RollTerm, type TermData } from "./terms.ts";

const TERM =
  /\s*(?<signs>[-+\s]*)(?:(?<count>\d*)d(?<faces>f|\d+)|(?<number>\d+))(?:\[(?<flavor>[^\]]*)\])?\s*/giy;

function termOf({ count, faces, number, flavor }: Record<string, string | undefined>): RollTerm {
  const options = flavor ? { flavor } : {};
  if (!faces) return new NumericTerm({ number: Number(number), options });
  const dice = { number: count ? Number(count) : 1, options };
  return faces.toLowerCase() === "f" ? new FateDie(dice) : new Die({ ...dice, faces: Number(faces) });
}

/** Reads sums of dice and whole numbers, which is all of Foundry's grammar that the host has. */
export function parseFormula(formula: string, data: Data): RollTerm[] {
  const text = formula.replace(/@([\w.]+)/g, (_match, path: string) =>
    String(Number(getProperty(data, path))),
  );
  const matches = [...text.matchAll(TERM)];
  if (matches.map(([match]) => match).join("") !== text) unsupported(`the dice formula "${formula}"`);
  return matches.flatMap(({ groups = {} }, index) => {
    const signs = groups.signs ?? "";
    if (index > 0 && !signs.trim()) unsupported(`the dice formula "${formula}"`);
    const operator = signs.split("-").length % 2 === 0 ? "-" : "+";
    return index === 0 && operator === "+"
      ? [termOf(groups)]
      : [new OperatorTerm({ operator }), termOf(groups)];
  });
}

const TERM_CLASSES = [Die, FateDie, NumericTerm, OperatorTerm];

export function termFromData(data: TermData): RollTerm {
  const Term = TERM_CLASSES.find(({ name }) => name === data.class);
  return Term ? new Term(data) : unsupported(`the roll term ${String(data.class)}`);
}

/** A move's effects as data in text: "баксы +1; раны +1, цель; следующий бросок −1, атака". */
import { annotate, splitAnnotation } from "../../import-export/text/forms/annotated.ts";
import { integerIn, signedText, single } from "../../import-export/text/forms/codecs.ts";
import type { Codec } from "../../import-export/text/forms/form.ts";
import { Lexicon, term, type Language } from "../../lib/words.ts";
import { effect, type Effect, type Option } from "../rules/move.ts";
import { EFFECT_TERMS, SCOPE_TERMS } from "./terms.ts";

const TARGET = term("to the target", "для цели");
const KINDS = Lexicon.of(EFFECT_TERMS);
const SCOPES = Lexicon.of(SCOPE_TERMS);

function writeEffect({ kind, amount, subject, scope }: Effect, language: Language): string {
  return [
    `${EFFECT_TERMS[kind][language]} ${signedText(amount)}`,
    ...(subject === "target" ? [TARGET[language]] : []),
    ...(scope === "any" ? [] : [SCOPE_TERMS[scope][language]]),
  ].join(", ");
}

function readEffect(typed: string): Effect | undefined {
  const [head = "", ...rest] = typed.split(",").map((part) => part.trim());
  const space = head.lastIndexOf(" ");
  const [kind, amount] = [KINDS.find(head.slice(0, space)), integerIn(head.slice(space))];
  const scopes = rest.filter((part) => part !== TARGET.en && part !== TARGET.ru);
  const scope = scopes.length > 0 ? SCOPES.find(scopes.join()) : "any";
  if (!kind || amount === undefined || !scope) return undefined;
  return effect(kind, amount, { scope, subject: scopes.length < rest.length ? "target" : "self" });
}

function readEffects(notes: string[]): Effect[] | undefined {
  const read = notes.map(readEffect);
  return read.every((each) => each !== undefined) ? read : undefined;
}

export const effects: Codec<Effect[]> = single<Effect[]>(
  [],
  (list, language) => list.map((each) => writeEffect(each, language)).join("; "),
  (typed) => readEffects(typed.split(";")),
);

export const option: Codec<Option> = {
  ...single<Option>(
    { text: "", effects: [] },
    ({ text, effects: list }, language) =>
      annotate(
        text,
        list.map((each) => writeEffect(each, language)),
      ),
    (typed) => {
      const [text, notes] = splitAnnotation(typed);
      const list = readEffects(notes);
      return list && { text, effects: list };
    },
  ),
  short: false,
};

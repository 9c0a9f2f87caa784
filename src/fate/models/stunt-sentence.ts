import { signed, t } from "../../foundry/text.ts";
import { scopeOf, type Stunt } from "../rules/stunts.ts";

type WordedStunt = Stunt & Record<"aspect" | "circumstance" | "creates" | "benefit", string>;

/** People end a field with a full stop, though it lands in the middle of a sentence. */
function clause(text: string): string {
  return text.replace(/[\s.]+$/, "");
}

/** "flashily create an advantage" */
function deedOf(stunt: Stunt): string {
  const { approach, action } = scopeOf(stunt);
  const verb = t(`FAF.Fate.Stunt.Verb.${stunt.effect === "heal" ? "treat" : (action ?? "any")}`);
  return approach ? `${t(`FAF.Fate.Stunt.Adverb.${approach}`)} ${verb}` : verb;
}

/** A circumstance that is a clause of its own is set off by a comma, as Russian requires. */
function circumstanceOf(text: string): string {
  if (!text) return "";
  return `${/^(если|когда|пока|чтобы|где)\s/i.test(text) ? "," : ""} ${text}`;
}

function timesOf(count: number): string {
  return t(`FAF.Fate.Stunt.Times.${["once", "twice"][count - 1] ?? "more"}`, { count });
}

export function stuntSentence(stunt: WordedStunt): string {
  const body = t(`FAF.Fate.Stunt.Sentence.${stunt.effect}`, {
    deed: deedOf(stunt),
    circumstance: circumstanceOf(clause(stunt.circumstance)),
    bonus: signed(stunt.amount),
    shifts: t("FAF.Fate.Stunt.shifts", { count: stunt.amount }),
    times: timesOf(stunt.uses.max),
    consequence: t(`FAF.Fate.Stunt.Consequence.${stunt.severity}`),
    creates: stunt.creates || "…",
    benefit: clause(stunt.benefit) || "…",
  });
  const sentence = stunt.aspect ? t("FAF.Fate.Stunt.because", { aspect: stunt.aspect, body }) : body;
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}${sentence.endsWith("…") ? "" : "."}`;
}

import { readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { stuntSentence } from "../../../src/fate/data/stunt.ts";
import { stunt } from "./exchanges.ts";

type Tree = { [key: string]: Tree | string };
type Worded = Parameters<typeof stuntSentence>[0];

function sentenceIn(lang: string, parts: Partial<Worded>) {
  const files = readdirSync("lang").filter((name) => name.endsWith(`${lang}.json`));
  const trees = files.map((name) => JSON.parse(readFileSync(`lang/${name}`, "utf8")) as Tree);
  const text = (key: string) =>
    trees
      .map((tree) => key.split(".").reduce<unknown>((node, part) => (node as Tree | undefined)?.[part], tree))
      .find((found) => typeof found === "string");
  const format = (key: string, data: Record<string, string>) =>
    (text(key) ?? key).replace(/{(\w+)}/g, (_, slot: string) => String(data[slot]));
  vi.stubGlobal("game", { i18n: { lang, format, has: (key: string) => text(key) !== undefined } });
  return stuntSentence({
    ...stunt("bonus"),
    aspect: "",
    circumstance: "",
    creates: "",
    benefit: "",
    ...parts,
  });
}

afterEach(() => vi.unstubAllGlobals());

it.each<[Partial<Worded>, string, string]>([
  [{}, "I get +2 when I act.", "Я получаю +2, когда действую."],
  [
    { aspect: "X", approach: "flashy", action: "advantage", circumstance: "Y." },
    "Thanks to “X”, I get +2 when I flashily create an advantage Y.",
    "Я — «X», поэтому я получаю +2, когда эффектно создаю преимущество Y.",
  ],
  [
    { effect: "fact", benefit: "Z", uses: { spent: 0, max: 2 } },
    "Twice per episode I can Z.",
    "Дважды за эпизод я могу Z.",
  ],
  [
    { effect: "cancelAttack", uses: { spent: 0, max: 3 } },
    "Three times per episode I can cancel a successful attack on me.",
    "Трижды за эпизод я могу отменить успешную атаку по мне.",
  ],
  [
    { effect: "counter", amount: 5, action: "attack" },
    "I can give up the boost and deal 5 shifts of damage if I succeed with style when I defend.",
    "Я могу отказаться от усиления и нанести 5 сдвигов урона, когда со стилем защищаюсь.",
  ],
  [
    { effect: "wound", approach: "forceful", severity: "moderate" },
    "I can give my target a moderate consequence in place of damage if I succeed when I forcefully attack.",
    "Я могу вместо урона сразу нанести среднее последствие, если добиваюсь успеха, когда силой атакую.",
  ],
  [{ effect: "custom" }, "I can …", "Я могу …"],
])("%j reads as a sentence in both languages", (parts, english, russian) => {
  expect(sentenceIn("en", parts)).toBe(english);
  expect(sentenceIn("ru", parts)).toBe(russian);
});

it("sets a Russian subordinate clause off with a comma", () => {
  expect(sentenceIn("ru", { action: "attack", circumstance: "если враг не видит меня" })).toBe(
    "Я получаю +2, когда атакую, если враг не видит меня.",
  );
});

it.each(["Я не там, где кажется", "Все крыши мои", "Толпа — инструмент"])(
  "does not put «Я —» before «%s»",
  (aspect) => {
    expect(sentenceIn("ru", { aspect })).toBe(`«${aspect}», поэтому я получаю +2, когда действую.`);
  },
);

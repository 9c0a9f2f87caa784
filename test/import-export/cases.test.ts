/** Texts in the layouts that people use. Their right readings are model-labelled. */
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { effect } from "../../src/mafia/rules/move.ts";
import { fixture, move, read, refusalOf } from "./support.ts";

const bonuses = (...values: number[]) =>
  Object.fromEntries(
    ["careful", "clever", "flashy", "forceful", "quick", "sneaky"].map((each, index) => [
      `approaches.${each}`,
      values[index],
    ]),
  );
const aspect = (name: string, kind = "character") => ({ type: "aspect", name, values: { kind } });
const ida = (items: object[], codes: string[] = []) => ({
  type: "fateCharacter",
  name: "Ida Brandt",
  values: { ...bonuses(1, 2, 1, 1, 2, 3), refresh: 3 },
  items: [aspect("Lighthouse keeper", "concept"), aspect("Afraid of deep water", "trouble"), ...items],
  codes,
});
const RUSSIAN_IDA = { name: "Ида", values: bonuses(1, 2, 1, 1, 2, 3) };
const SEA_LEGS = {
  name: "Sea Legs",
  values: { effect: "bonus", amount: 2, approach: "quick", action: "defend" },
};
const options = (...texts: string[]) => texts.map((text) => ({ text }));
const QUESTIONS = options("Where is the safe?", "Who has the key?", "When do the guards change?");
const GAINS = options("Остаёшься цел", "Забираешь нож", "Тебя боятся");

const READINGS: Record<string, object> = {
  "dont-roll": {
    sheets: [move("Old Friend", { roll: "none" }), move("Shakedown", { roll: "stat", stat: "might" })],
    codes: [],
  },
  "double-colons": ida([]),
  "for-the-gm-ru": {
    items: [{}, {}, { type: "stunt" }],
    values: { gmNotes: "<p>Кир на самом деле шпион.</p>" },
    codes: [],
  },
  "gear-after-moves": {
    name: "Nino Galli",
    items: [move("Shakedown", {}, { "miss.text": "He calls the police." })],
    values: { notes: expect.stringMatching(/Crowbar.*Delivery truck.*Rosa/) },
    codes: ["unplaced", "unplaced"],
  },
  "heading-anchor": ida([]),
  "label-after-moves-ru": {
    items: [move("Выбить долг"), move("Закрыть собой")],
    values: { notes: "<p>Страхи: боится воды</p>" },
    codes: ["unplaced"],
  },
  "letter-o-checkboxes": {
    name: "The Grocer",
    values: { "stats.charisma": 2, "stats.bureaucracy": -1 },
    items: [
      move("Back Door", { stat: "finesse" }),
      move("Credit!", { roll: "none" }),
      move("Sweet Talk", { stat: "charisma" }),
    ],
    codes: ["kindGuessed"],
  },
  "list-given-to-success": {
    ...move(
      "Fence It",
      { stat: "charisma" },
      {
        "success.picks": 0,
        "success.options": [],
        "partial.picks": 1,
        "partial.options": options("Take 1 heat", "Lose 1 buck"),
      },
    ),
    codes: [],
  },
  "mob-en": {
    type: "fateNpc",
    name: "DOCK RATS",
    values: {
      ratedBy: "knacks",
      goodAt: "Biting ankles, hiding in cargo",
      badAt: "Facing fire",
      mob: true,
      boxes: 2,
    },
    items: [aspect("Hungry and Many")],
    codes: ["guessed"],
  },
  "na-provale-ru": {
    ...move(
      "Слежка",
      { stat: "wits" },
      { "partial.text": "Узнаёшь улицу.", "partial.effects": [], "miss.effects": [effect("heat", 1)] },
    ),
    codes: [],
  },
  "no-headings": ida([aspect("Keeps a tame gull"), SEA_LEGS], ["guessed", "guessed"]),
  "once-per-session-ru": {
    ...RUSSIAN_IDA,
    items: [{}, {}, { values: { effect: "fact", "uses.max": 1, benefit: "найти лодку" } }],
    codes: ["stuntPeriod"],
  },
  "playbook-by-headings": {
    type: "playbook",
    name: "The Grocer",
    items: [
      move(
        "Back Door",
        { stat: "finesse" },
        { "success.text": "You are gone.", "partial.text": "You are seen." },
      ),
      move("Sweet Talk", { stat: "charisma" }),
    ],
    codes: ["kindGuessed"],
  },
  "playbook-numbers-ru": { items: [{ type: "playbook", name: "Адвокат", isNamedOnly: true }], codes: [] },
  "playbook-without-article": { items: [{ type: "playbook", name: "Driver", isNamedOnly: true }], codes: [] },
  "pri-uspehe-ru": {
    ...move(
      "Драка",
      { stat: "might" },
      {
        "success.text": "Получи 1 бакс. Выбери 2",
        "success.picks": 2,
        "success.options": GAINS,
        "partial.effects": [effect("bucks", 1)],
        "partial.picks": 1,
        "partial.options": GAINS,
      },
    ),
    codes: [],
  },
  "ratings-after-unknown-label": { ...RUSSIAN_IDA, codes: ["unplaced"] },
  "roll-plus-number": {
    ...move(
      "Throw a Party",
      { roll: "ask" },
      { "success.text": "They love you.", "miss.text": "A fight breaks out." },
    ),
    codes: ["moveRoll"],
  },
  "shared-questions": {
    ...move(
      "Case the Joint",
      { stat: "wits" },
      { "success.picks": 2, "success.options": QUESTIONS, "partial.picks": 1, "partial.options": QUESTIONS },
    ),
    codes: [],
  },
  "stat-after-name": {
    ...move(
      "Shakedown",
      { roll: "stat", stat: "might" },
      { "success.text": "He pays", "partial.text": "He pays half", "miss.text": "He calls the police" },
    ),
    codes: [],
  },
  "stress-circles": ida([SEA_LEGS]),
  "stunt-two-actions": ida([
    {
      name: "Grapnel",
      values: {
        approach: "quick",
        action: "advantage",
        otherAction: "overcome",
        circumstance: "if I can climb",
      },
    },
  ]),
  "the-rest-ru": {
    values: bonuses(2, 3, 1, 1, 1, 2),
    items: [{}, {}, { name: "Сломанная нога", values: { severity: "severe" } }],
    codes: [],
  },
  "two-characters": {
    ...ida([], ["several"]),
    sheets: [
      {},
      {
        name: "Olaf Rusk",
        values: bonuses(2, 1, 1, 3, 1, 2),
        items: [aspect("Retired whaler", "concept"), aspect("One leg", "trouble")],
      },
    ],
  },
  "unknown-stat-one-move": { ...move("Fence It", { roll: "ask" }), codes: ["moveRoll"] },
  "weapon-numbers-ru": {
    items: [
      { name: "Обрез", values: { rating: 1, power: 3 } },
      { name: "Кастет", isNamedOnly: true },
    ],
  },
  "wrapped-aspect-list": ida(
    ["Well? Speak, I Am Listening", "My Brother Runs the Ferry", "Never Throws a Rope Away"].map((name) =>
      aspect(name),
    ),
  ),
};

describe("the sample texts", () => {
  it.each(Object.entries(READINGS))("%s is read rightly", (name, reading) => {
    expect(read(fixture(`cases/${name}.txt`))).toMatchObject(reading);
  });

  it("core-without-skills-heading is refused by name", () => {
    expect(refusalOf(() => read(fixture("cases/core-without-skills-heading.txt")))?.code).toBe("skills");
  });

  it("all have a reading here", () => {
    const files = readdirSync(new URL("../fixtures/imports/cases", import.meta.url));
    expect(files.length).toBe(Object.keys(READINGS).length + 1);
  });
});

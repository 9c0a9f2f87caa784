import { describe, expect, it } from "vitest";
import { effect } from "../../src/mafia/rules/move.ts";
import { STATS } from "../../src/mafia/rules/terms.ts";
import { findEffects } from "../../src/mafia/import-export/move-wording.ts";
import { fixture, read } from "./support.ts";

const HEAD = "Имя: Лючия\nМощь +1, Сноровка +2, Харизма 0, Смекалка +1, Бюрократия -1\n";
const statsIn = (text: string) => STATS.map((stat) => read(text).values[`stats.${stat}`]);

describe("a Mafia character", () => {
  it("is read whole", () => {
    const text = fixture("mafia-sheet.txt");
    expect(statsIn(text)).toEqual([-1, 2, 1, 1, 0]);
    expect(read(text)).toMatchObject({
      type: "mafiaCharacter",
      name: 'Lucia "Needle" Ferro',
      warnings: [],
      values: { bucks: 3, heat: { value: 2 }, xp: { value: 4 }, wounds: { value: 1, max: 3 } },
      items: [
        { type: "playbook", name: "Seamstress" },
        { type: "contact", name: "Otto", values: { occupation: "night porter at the Grand" } },
        { type: "weapon", name: "Derringer", values: { rating: 1, power: 2 } },
      ],
    });
  });

  it.each([
    " -1",
    " −1",
    " –1",
    " —1",
    ": -1",
    ":-1",
    ": - 1",
    " - -1",
    " — −1",
    " (-1)",
    " = ‑1",
    "-1",
    " | -1",
  ])("has a negative stat written as “Бюрократия%s”", (written) => {
    expect(statsIn(`Лючия\nМощь+1\nСноровка 2\nХаризма - 0\nСмекалка — 1\nБюрократия${written}`)).toEqual([
      1, 2, 0, 1, -1,
    ]);
  });

  it("keeps the minus of a number that opens its line", () => {
    expect(statsIn("Лючия\n+2 Сноровка\n+1 Мощь, Смекалка\n0 Харизма\n-1 Бюрократия")).toEqual([
      1, 2, 0, 1, -1,
    ]);
  });

  it.each([
    ["Палево: 3 из 5", { heat: { value: 3, max: 5 } }],
    ["Палево ●●○○○", { heat: { value: 2, max: 5 } }],
    ["Палево: нет", { heat: { value: 0, max: 5 } }],
    ["Раны 1/4", { wounds: { value: 1, max: 4 } }],
    ["Баксы-2", { bucks: 2 }],
    ["Баксы: 2 (средний класс)", { bucks: 2, notes: "<p>Баксы: 2 (средний класс)</p>" }],
    ["Уважение семьи: потеряно", { respected: false }],
  ])("is given “%s”", (line, values) => {
    expect(read(HEAD + line)).toMatchObject({ values, warnings: [] });
  });

  it.each([
    ["Палево 7", { code: "outOfRange", data: { value: 7, used: 5 } }],
    ["Баксы: -2", { code: "outOfRange", data: { value: -2, used: 0 } }],
    ["Опыт 3/10", { code: "trackLength", data: { value: 10 } }],
    ["Опыт: 10 лет в порту", { code: "unreadValue" }],
    ["Оружие: нож", { code: "weaponNumbers", data: { name: "Нож" } }],
  ])("gets a warning for “%s”", (line, warning) => {
    expect(read(HEAD + line).warnings).toMatchObject([warning]);
  });

  it("gets a warning where a dash may be a minus", () => {
    const { warnings } = read("Лючия\nМощь-2, Сноровка-2, Харизма-0, Смекалка-3, Бюрократия-1");
    expect(warnings).toMatchObject([{ code: "doubtfulSign", data: { field: [{ ru: "Бюрократия" }] } }]);
  });

  it("has several weapons, contacts and moves on a line", () => {
    const { namesOf, itemsOf } = read(
      `${HEAD}Оружие: нож (урон 1, рейтинг 0), томми-ган, рейтинг -1, мощность 3\nКонтакты: Отто (портье), Роза — певица\nХоды: Красная сельдь, Уйти на дно`,
    );
    expect(itemsOf("weapon")).toMatchObject([
      { name: "Нож" },
      { name: "Томми-ган", values: { rating: -1, power: 3 } },
    ]);
    expect(itemsOf("contact").map(({ values }) => values.occupation)).toEqual(["портье", "певица"]);
    expect(namesOf("move")).toEqual(["Красная сельдь", "Уйти на дно"]);
  });
});

describe("a playbook", () => {
  const text = fixture("mafia-playbook.txt");

  it.each([
    ["as it is", text],
    ["with no heading over its moves", text.replace("Ходы\n", "")],
    ["with no empty lines", text.replace(/\n+/g, "\n")],
    ["with every line set apart", text.replace(/\n+/g, "\n\n")],
    ["with only a title", text.replace("БУКЛЕТ: ", "")],
    [
      "in Markdown",
      text
        .replace("БУКЛЕТ", "# БУКЛЕТ")
        .replace("Ходы", "## Ходы")
        .replace(/Двойное дно|Свидетельство о смерти|10\+:|6-:/g, "**$&**"),
    ],
  ])("is read %s", (_way, written) => {
    const { items, ...playbook } = read(written);
    expect(statsIn(written)).toEqual([1, -1, 0, 1, 2]);
    expect(playbook).toMatchObject({
      type: "playbook",
      name: "ГРОБОВЩИК",
      warnings: [],
      values: {
        bucks: 3,
        contacts: 2,
        respect: "никогда не вскрывать чужой гроб.",
        description: "<p>Хоронит всех и ни о чём не спрашивает.</p>",
      },
    });
    expect(items).toMatchObject([
      {
        name: "Двойное дно",
        values: {
          trigger: "Когда прячешь улику в гробу",
          stat: "wits",
          playbook: "ГРОБОВЩИК",
          "outcomes.success.effects": [effect("heat", -1)],
          "outcomes.partial.picks": 1,
          "outcomes.partial.options": [
            { effects: [effect("bucks", -1)] },
            { effects: [effect("heat", 1), effect("xp", 1)] },
          ],
          "outcomes.miss.text": "Родня требует эксгумации.",
        },
      },
      {
        name: "Свидетельство о смерти",
        values: { stat: "bureaucracy", "outcomes.miss.effects": [effect("heat", 1)] },
      },
    ]);
  });
});

describe("a move on its own", () => {
  const options = [{ text: "Шум" }, { text: "Следы" }];

  it.each([
    [
      "Взлом\nКогда вскрываешь сейф, брось 2d6+Сноровка.\n10+ Открыт.\n7-9 Выбери одно:\n- шум\n- следы\n6- Заклинило.",
    ],
    [
      "Взлом: когда вскрываешь сейф, брось 2к6 + сноровку. На 10+ открыт. На 7–9 выбери одно: шум или следы. На 6 и ниже заклинило.",
    ],
    [
      "[b]Взлом[/b]\nКогда вскрываешь сейф — брось +Сноровка. При 10 и выше открыт, при 7-9 выбери одно. При 6- заклинило.\n-шум\n-следы",
    ],
    [
      "Ходы:\n1. Взлом. Когда вскрываешь сейф, брось 2д6 + Сноровка\n• 10+: открыт\n• 7—9: выбери 1:\nшум;\nследы.\n• Провал: заклинило",
    ],
    [
      "Взлом\nКогда вскрываешь сейф, roll+Finesse. On a 10+, открыт. On a 7-9, choose one:\n* шум\n* следы\nOn a miss, заклинило.",
    ],
  ])("%j", (text) => {
    expect(read(text)).toMatchObject({
      type: "move",
      name: "Взлом",
      warnings: [],
      values: {
        trigger: "Когда вскрываешь сейф",
        roll: "stat",
        stat: "finesse",
        "outcomes.success.text": expect.stringMatching(/^Открыт\.?$/),
        "outcomes.partial.picks": 1,
        "outcomes.partial.options": options,
        "outcomes.miss.text": expect.stringMatching(/^Заклинило\.?$/),
      },
    });
  });

  it.each([
    ["2d6 + 1", { roll: "flat", modifier: 1 }, []],
    ["2d6 + Мощь или Харизма", { roll: "ask" }, []],
    ["2d6 + Мощь - 1", { roll: "stat", stat: "might", modifier: -1 }, []],
    ["2d6 + Удача", { roll: "ask" }, ["moveRoll"]],
  ])("rolls %s", (roll, values, codes) => {
    expect(read(`Риск\nКогда рискуешь, брось ${roll}. 10+: вышло.`)).toMatchObject({ values, codes });
  });

  it("may have no roll, among others that do", () => {
    const { sheets } = read(
      "Риск\nКогда рискуешь, брось 2d6+Мощь. 10+: вышло.\n\nЗаначка\nКогда ты на мели, получи 1 бакс.",
    );
    expect(sheets[1]).toMatchObject({
      name: "Заначка",
      values: { roll: "none", "outcomes.success.effects": [effect("bucks", 1)] },
    });
  });

  it.each([
    ["Получи два бакса и палево", [effect("bucks", 2), effect("heat", 1)]],
    ["+1 опыт, −1 бакс", [effect("xp", 1), effect("bucks", -1)]],
    ["Снизь палево на 2", [effect("heat", -2)]],
    ["Получи -1 к следующему броску атаки", [effect("modifier", -1, { scope: "attack" })]],
    ["Take +1 forward and lose a buck", [effect("modifier", 1), effect("bucks", -1)]],
    ["Раны ноют, а палево растёт", []],
  ])("finds the effects of “%s”", (text, effects) => {
    expect(findEffects(text)).toEqual({ effects, unsure: undefined });
  });

  it.each([
    "Он получает 1 рану",
    "Не получи 1 палево",
    "Заплати 1 бакс или уходи",
    "If it rains, take 1 heat",
  ])("doubts “%s”, and makes no effect of it", (text) => {
    expect(findEffects(text)).toEqual({ effects: [], unsure: text });
  });
});

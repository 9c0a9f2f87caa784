/** What the reader is sure of, and what it warns of. */
import { describe, expect, it } from "vitest";
import { APPROACHES } from "../../src/fate/rules/terms.ts";
import { effect } from "../../src/mafia/rules/move.ts";
import { move, read } from "./support.ts";

const HEAD = "Слежка\nКогда следишь, брось+Смекалка.\n";
const HEAT = [effect("heat", 1)];

describe("a move's results", () => {
  it.each([
    "На провале",
    "При неудаче",
    "В случае провала",
    "Если провалишь бросок,",
    "Промах:",
    "Провал (6-):",
    "На 6 или меньше",
    "6 и ниже —",
    "2–6:",
    "≤6:",
    "On a miss,",
    "On a 6 or lower,",
    "If you fail,",
    "Failure —",
    "✴ On a 6-,",
  ])("name the miss by “%s”", (label) => {
    expect(read(`${HEAD}10+: адрес. 7-9: улица. ${label} получи 1 палево.`)).toMatchObject({
      ...move("Слежка", {}, { "partial.text": "Улица.", "partial.effects": [], "miss.effects": HEAT }),
      codes: [],
    });
  });

  it.each([
    [
      "an unknown name for a result",
      "10+: адрес. 7-9: улица. При осечке тебя видят. Получи 1 палево.",
      "resultUnsure",
    ],
    ["a result that the game lacks", "10+: адрес. 7-9: улица. На 12+ получи 1 палево.", "resultUnsure"],
    [
      "a success that may or may not cover 7–9",
      "При успехе получи 1 палево. На 7-9 тебя видят.",
      "resultUnsure",
    ],
    ["a result given as another", "10+: адрес. 7-9: как 10+, но получи 1 палево.", "resultUnsure"],
    ["results that follow their words", "You take 1 heat on a 10+, and lose 1 buck on a 7-9.", "noResults"],
    ["a result given twice", "10+: адрес. 7-9: улица. 10+: получи 1 палево.", "resultUnsure"],
    ["a line after the last result", "10+: адрес.\n7-9: улица.\nПолучи 1 палево.", "resultUnsure"],
    [
      "a list that nobody is told to pick from",
      "10+: адрес.\n7-9: улица:\n- получи 1 палево\n- потеряй 1 бакс",
      "listOwner",
    ],
    ["a choice with no list", "10+: адрес. 7-9: выбери одно из обычных осложнений.", "picksUnsure"],
    [
      "an effect on someone else",
      "10+: враг получает +1 рану. 7-9: the guards panic and take 1 wound.",
      "effectUnsure",
    ],
    ["an effect that is denied", "10+: take no heat. 7-9: улица.", "effectUnsure"],
    [
      "an effect with a condition",
      "10+: take +1 forward against him. 7-9: lose half your bucks.",
      "effectUnsure",
    ],
  ])("warn of %s, and make no effect of it", (_what, text, code) => {
    const { codes, values } = read(HEAD + text);
    expect(codes).toContain(code);
    expect(
      ["success", "partial", "miss"].flatMap((band) => values[`outcomes.${band}.effects`] ?? []),
    ).toEqual([]);
  });

  it.each([
    ["On a 10+, both. On a 7-9, choose 1.\n- a\n- b", { "success.picks": 2, "partial.picks": 1 }],
    ["На 10+ задай 2 вопроса. На 7–9 — 1 вопрос:\nКто?\nГде?", { "success.picks": 2, "partial.picks": 1 }],
    [
      "On a 7+, choose 1. On a 10+, choose one more.\n- a\n- b\n- c",
      { "success.picks": 2, "partial.picks": 1 },
    ],
    ["На 10+ выбери два, на 7–9 — одно:\n- а\n- б\n- в", { "success.picks": 2, "partial.picks": 1 }],
    [
      "10+: ok. 7-9: choose one: pay 1 buck, take 1 heat, or run.",
      { "partial.options": [{}, { effects: HEAT }, {}] },
    ],
    [
      "10+: ok.\n7-9: choose 1:\n- Run. If you do, they follow.\n- Hide. If you do, they wait.",
      { "partial.options": [{}, {}] },
    ],
    [
      "On a 10+, hold 3. On a 7-9, hold 1. Spend it to ask:\n- Who?\n- Where?",
      { "success.text": "Hold 3.\n• Who?\n• Where?" },
    ],
    ["| Бросок | Исход |\n|--|--|\n| 10+ | Адрес |\n| 7-9 | Получи 1 палево |", { "partial.effects": HEAT }],
    [
      "On a 10+, the cops lose interest in you. On a\n7-9, they stay, and you\ntake 1 heat.",
      { "partial.effects": HEAT },
    ],
  ])("are read from %j", (text, outcomes) => {
    expect(read(HEAD + text)).toMatchObject({ sheets: [move("Слежка", {}, outcomes)], codes: [] });
  });
});

describe("a move", () => {
  it("takes its stat from beside a bold name", () => {
    const reading = read("[b]Наезд[/b] (+Мощь)\nКогда давишь на лавочника.\n10+: платит.\n7-9: торгуется.");
    expect(reading).toMatchObject({
      ...move("Наезд", { stat: "might", trigger: "Когда давишь на лавочника" }),
      codes: [],
    });
  });

  it("warns of a cost before its roll", () => {
    expect(read("Bribe\nWhen you bribe a cop, pay 1 buck and roll+Wits. 10+: ok.").codes).toEqual([
      "effectUnsure",
    ]);
  });
});

const KIR = "Имя: Кир\nКонцепция: Алхимик\nПроблема: Долги\nУмный +3, Хитрый и Аккуратный +2, остальные +1\n";

describe("text for the GM", () => {
  it.each([
    "Для мастера: шпион",
    "GM only — шпион",
    "[hide]шпион[/hide]",
    "Тайна: шпион",
    '[spoiler="Для ГМ"]Проблема: шпион [url=https://example.org/шпион]фото[/url][/spoiler]',
    "<details><summary>For the GM</summary>шпион</details>",
    '<section title="a>b" class="secret">шпион</section>',
    "Биография\nЖил тихо (для мастера: он шпион).",
    "Трюки\n- Удар: +2 к Сильной атаке. Только для мастера: он шпион.",
    "**Заметки для мастера**\nЦели: шпионить.\n\n[Он](https://example.org/шпион) шпион.",
  ])("is kept out of everything else: %j", (secret) => {
    const { values, items } = read(KIR + secret);
    const { gmNotes, ...open } = values;
    expect(gmNotes).toContain("шпион");
    expect(JSON.stringify([open, items.map((item) => [item.name, item.values])])).not.toContain("шпион");
  });

  it("goes in a secret block on a sheet that has no notes for the GM", () => {
    expect(read("Имя: Нино\nМощь +2, Сноровка +1\nДля мастера: стукач").values.notes).toMatch(
      /^<section class="secret"[^>]*><p>стукач<\/p><\/section>$/,
    );
  });

  it("is not all of a post that is hidden whole", () => {
    expect(read(`[hide]${KIR}[/hide]`)).toMatchObject({ name: "Кир", codes: [] });
  });
});

describe("a Fate text", () => {
  it.each([
    ["a line with no label", "Любит чай", "unplaced"],
    ["a sentence among aspects", "Аспекты\nРучная чайка\nОна нашла её на камнях прошлой зимой.", "guessed"],
    ["two aspects under one label", "Аспект: Чайка\nПроблема: Глубина; Долги", "guessed"],
    ["a bonus to a skill", "Трюки\nScholar: +2 to Lore when creating advantages.", "stuntScope"],
    ["a bonus with a cost", "Трюки\nRage: I spend a fate point for +2 to Forcefully attack.", "stuntScope"],
    ["a bonus with a limit", "Трюки\nRage: once per episode I get +2 to Forcefully attack.", "stuntWords"],
  ])("warns of %s", (_what, text, code) => {
    expect(read(KIR + text).codes).toEqual([code]);
  });

  it("gives the rest of the approaches their number", () => {
    expect(APPROACHES.map((approach) => read(KIR).values[`approaches.${approach}`])).toEqual([
      2, 1, 1, 1, 3, 2,
    ]);
  });

  it.each([
    ["of both games", `${KIR}\nАнкета\nИмя: Нино\nМощь +2, Сноровка +1`, ["Кир", "Нино"]],
    [
      "known only by their ratings",
      "Тони\nМощь 2, Сноровка 1, Харизма 0, Смекалка 1\n\nСэл\nМощь 1, Сноровка 2, Харизма 0, Смекалка 1",
      ["Тони", "Сэл"],
    ],
    [
      "that are mobs",
      "КРЫСЫ\nГолодные\nХороши (+2) в: укусах\nПлохи (−2) в: плавании\nПСЫ\nЗлые\nУмеют: лаять\nНе умеют: молчать",
      ["КРЫСЫ", "ПСЫ"],
    ],
  ])("holds several sheets %s", (_what, text, names) => {
    expect(read(text).sheets.map(({ name }) => name)).toEqual(names);
  });
});

describe("an order with a condition outside its own clause", () => {
  it.each([
    "Улица. Если мухлевал, тебя заметили. Получи 1 палево.",
    "You may push your luck. Take 1 heat.",
    "Gain 1 buck. Or take 1 heat.",
    "It works. Snake eyes, take 2 wounds.",
    "При желании, получи 1 палево.",
    "В следующий раз, получи 1 палево.",
    "Should they notice, take 1 heat.",
    "To get away, pay 2 bucks.",
    "Everyone in the crew, take 1 heat.",
  ])("stays text in “%s”", (words) => {
    const { values, codes } = read(`${HEAD}10+: адрес.\n7-9: ${words}`);
    expect([values["outcomes.partial.effects"], codes[0]]).toEqual([[], "effectUnsure"]);
  });

  it("is told from one that follows what happens", () => {
    const { values, codes } = read(
      `${HEAD}10+ → адрес.\nот 7 до 9 - заметили, получи 1 палево.\nМеньше 7 — Ушёл. Получи 1 палево.`,
    );
    expect([values["outcomes.partial.effects"], values["outcomes.miss.effects"], codes]).toEqual([
      HEAT,
      HEAT,
      [],
    ]);
  });

  it("is a doubt when someone else chooses it", () => {
    expect(read(`${HEAD}10+: адрес.\n7-9: мастер выбирает одно:\n- шум\n- хвост`).codes).toEqual([
      "picksUnsure",
    ]);
  });
});

describe("a character's lists", () => {
  const SHEET =
    "Имя: Глеб\nКонцепция: Картограф\nПроблема: Долги\nУмный +3, Хитрый и Аккуратный +2, остальные +1\n";

  it.each([
    "враги получают +2, когда Сильно атакуют.",
    "даю союзнику +2, когда он Хитро атакует.",
    "+2 ко всем подходам, кроме Сильного, когда защищаюсь.",
    "получаю +2 к Умной атаке, но -1 к защите.",
    "Allies in my zone get +1 to Carefully defend.",
    "When someone Forcefully attacks me, I get +2 to defend.",
  ])("make no bonus of “%s”", (wording) => {
    const { itemsOf, codes } = read(`${SHEET}Трюки:\nНюх: ${wording}`);
    expect([itemsOf("stunt")[0]?.values.effect, codes]).toEqual(["custom", ["stuntWords"]]);
  });

  it.each([
    ["Аспекты: Компас / Рыжий", ["Компас", "Рыжий"], []],
    ["Аспект 3: придумаю позже\nТрюки: пока не выбрал\nConsequences: none yet", [], []],
    ["Аспекты:\n- [s]Верен короне[/s]\n- ~~Трус~~ Храбрец", ["Храбрец"], ["unplaced", "unplaced"]],
    ["Аспекты:\nКомпас\nРыжий\n\nОтредактировано", ["Компас", "Рыжий", "Отредактировано"], ["guessed"]],
    ["Проблема: Высота", ["Высота"], ["guessed"]],
    [
      "Трюки:\nЩит: +2, когда Сильно защищаюсь.\nФинт: противник теряет равновесие и роняет оружие.",
      ["Щит", "Финт"],
      ["stuntWords"],
    ],
  ])("read “%s”", (text, names, warnings) => {
    const { items, codes } = read(SHEET + text);
    expect([items.slice(2).map(({ name }) => name), codes]).toEqual([names, warnings]);
  });

  it("warn of words after a row of ratings", () => {
    expect(read(SHEET.replace("остальные +1", "остальные +1 и ручная чайка")).codes).toEqual(["unreadValue"]);
  });

  it("leave a name its closing bracket", () => {
    expect(read(SHEET.replace("Глеб", "Глеб <Мира>")).name).toBe("Глеб <Мира>");
  });

  it("end a contact at its bracket", () => {
    const { namesOf } = read("Имя: Вито\nМощь +2, Сноровка +1\nКонтакты: Джо (бармен), отец Паоло");
    expect(namesOf("contact")).toEqual(["Джо", "отец Паоло"]);
  });
});

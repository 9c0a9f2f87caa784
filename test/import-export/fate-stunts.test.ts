import { describe, expect, it } from "vitest";
import { readWording } from "../../src/fate/import-export/stunt-wording.ts";
import { read } from "./support.ts";

const HEAD = "Имя: Ярина\nКонцепция: Картограф\nПроблема: Упрямство\nУмный +3\n";
const FIRST = "Я - следопыт, поэтому я могу получить +2, когда Умно Атакую из засады.";
const SECOND = "Я помню карты, поэтому дважды за эпизод я могу найти обход.";

describe("a stunt's wording", () => {
  it.each([
    [
      "Я - Оратор, поэтому я могу получить +2, когда Эффектно Создаю Преимущество на площади.",
      {
        effect: "bonus",
        aspect: "Оратор",
        approach: "flashy",
        action: "advantage",
        amount: 2,
        circumstance: "на площади",
      },
    ],
    [
      "Так как я моряк, я получаю +1, когда проворно защищаюсь на палубе",
      { effect: "bonus", aspect: "Моряк", approach: "quick", action: "defend", amount: 1 },
    ],
    [
      "+2 к Сильной Атаке топором",
      { effect: "bonus", approach: "forceful", action: "attack", circumstance: "топором" },
    ],
    ["Получаю +2, когда атакую сильного врага", { effect: "bonus", approach: null, action: "attack" }],
    [
      "Я сильный и хитрый, поэтому получаю +2, когда аккуратно преодолеваю стены",
      { approach: "careful", action: "overcome" },
    ],
    [
      "Because I am a duellist, I get a +2 when I flashily attack one on one.",
      {
        effect: "bonus",
        aspect: "Duellist",
        approach: "flashy",
        action: "attack",
        circumstance: "one on one",
      },
    ],
    [
      "Я - Купец, поэтому единожды за эпизод я могу достать любой товар.",
      { effect: "fact", "uses.max": 1, benefit: "достать любой товар" },
    ],
    ["Я повар, поэтому трижды за эпизод могу накормить всех.", { effect: "fact", "uses.max": 3 }],
    ["Могу 4 раза в эпизод позвать ворона", { effect: "fact", "uses.max": 4, benefit: "позвать ворона" }],
    ["Раз за эпизод могу исчезнуть", { effect: "fact", "uses.max": 1 }],
    [
      "Because I know the docks, twice per episode I can find a boat.",
      { effect: "fact", "uses.max": 2, benefit: "find a boat" },
    ],
    [
      "Я - Тень, поэтому дважды за эпизод при успешной магической атаке против меня я могу сказать, что меня там не было.",
      { effect: "cancelAttack", "uses.max": 2 },
    ],
    [
      "Я - Егерь, поэтому я могу создать пассивное сопротивление +2 на вход, если ставлю силки, до моего следующего хода.",
      { effect: "trap", amount: 2 },
    ],
    [
      'Я могу автоматически создать преимущество "Гололёд" с сопротивлением +3 в случае, если рядом есть вода.',
      { effect: "aspect", creates: "Гололёд", amount: 3, circumstance: "в случае, если рядом есть вода" },
    ],
    [
      "Я молотобоец, поэтому когда получаю успех на Сильную Атаку молотом, мой враг сразу получает среднее последствие.",
      { effect: "wound", approach: "forceful", severity: "moderate", circumstance: "молотом" },
    ],
    [
      "Я Фехтовальщик, поэтому при Стильном успехе на Защите я могу отказаться от Усиления и нанести 3 сдвига.",
      { effect: "counter", amount: 3 },
    ],
    [
      "Я Знахарь, поэтому, когда Преодолеваю чужое последствие со стилем, я могу опустить его на ячейку ниже.",
      { effect: "heal" },
    ],
    [
      "Я Сапёр, поэтому вместо пассивного сопротивления мин я бросаю Защиту.",
      { effect: "defendTraps", circumstance: "" },
    ],
    [
      "I can count a tie as a success when I carefully defend",
      { effect: "winTie", approach: "careful", action: "defend" },
    ],
    [
      "Я получаю ещё один бесплатный призыв, когда хитро создаю преимущество",
      { effect: "extraInvoke", approach: "sneaky" },
    ],
    ["Я оборотень, поэтому в полнолуние вместо сна охочусь.", { effect: "custom", aspect: "Оборотень" }],
  ])("%s", (sentence, values) => {
    expect(readWording(sentence)).toMatchObject({ values, isUsual: true });
  });

  it.each([
    ["Ловкач: очень ловкий.", "stuntWords"],
    ["Удача: once per session I can reroll.", "stuntPeriod"],
    ["Мощь: +20 к атаке.", "outOfRange"],
    ["+2, когда атакую ночью.", "unnamed"],
  ])("gives a warning for “%s”, and is kept", (line, code) => {
    const { codes, itemsOf } = read(`${HEAD}Трюки:\n${line}`);
    expect(codes).toContain(code);
    expect(itemsOf("stunt")[0]!.values.description).toContain(line.slice(-10));
  });
});

describe("a list of stunts", () => {
  it.each([
    ["full stops", `\n• Засада. ${FIRST}\n• Обход. ${SECOND}`],
    ["colons and no bullets", `\nЗасада: ${FIRST}\nОбход: ${SECOND}`],
    ["dashes and numbers", `\n1) Засада — ${FIRST}\n2) Обход - ${SECOND}`],
    ["quotes", `\n«Засада» ${FIRST}\n"Обход": ${SECOND}`],
    ["bold names", `\n[b]Засада[/b] ${FIRST}\n**Обход.** ${SECOND}`],
    ["names on lines of their own", `\nЗасада\n${FIRST}\n\nОбход\n${SECOND}`],
    ["headings", `\n### Засада\n\n${FIRST}\n### Обход\n> ${SECOND}`],
    ["spoilers", `\n[spoiler="Засада"]${FIRST}[/spoiler][spoiler=Обход]${SECOND}[/spoiler]`],
    ["a spoiler around them all", `\n[spoiler=Список]\n- Засада: ${FIRST}\n- Обход: ${SECOND}[/spoiler]`],
    [
      "wrapped lines",
      `\nЗасада: ${FIRST.replace(", когда ", ",\nкогда ")}\nОбход: ${SECOND.replace(" я могу", "\nя могу")}`,
    ],
    ["the heading's own line", ` Засада. ${FIRST} Обход. ${SECOND}`],
    ["a label each", `\nТрюк 1: Засада. ${FIRST}\nТрюк 2: Обход. ${SECOND}`],
  ])("is read with %s", (_way, text) => {
    expect(read(`${HEAD}Трюки:${text}`).itemsOf("stunt")).toMatchObject([
      {
        name: "Засада",
        values: { effect: "bonus", approach: "clever", action: "attack", circumstance: "из засады" },
      },
      { name: "Обход", values: { effect: "fact", "uses.max": 2, benefit: "найти обход" } },
    ]);
  });

  it("names a stunt after its aspect, where the guide's pattern gives it no name", () => {
    expect(read(`${HEAD}Трюки\n${FIRST}\n${SECOND}`).namesOf("stunt")).toEqual(["Следопыт", "Помню карты"]);
  });
});

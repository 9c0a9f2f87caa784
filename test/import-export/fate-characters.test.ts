import { describe, expect, it } from "vitest";
import { APPROACHES } from "../../src/fate/rules/terms.ts";
import { fixture, read, refusalOf } from "./support.ts";

const HEAD = "Имя: Ярина\nКонцепция: Картограф\nПроблема: Упрямство\n";
const ROW = "Аккуратный +2, Эффектный +1, Проворный +2, Сильный +1, Умный +3, Хитрый +1";
const bonusesIn = (text: string) => APPROACHES.map((approach) => read(text).values[`approaches.${approach}`]);
const aspectsIn = (text: string) =>
  read(text)
    .itemsOf("aspect")
    .map(({ name, values }) => `${String(values.kind)}: ${name}`);

describe("a Fate character", () => {
  it("is read whole from a forum post", () => {
    const post = fixture("fate-post.txt");
    const character = read(post);
    expect(character).toMatchObject({ type: "fateCharacter", name: "Ярина Соболь", warnings: [] });
    expect(bonusesIn(post)).toEqual([2, 1, 2, 1, 3, 1]);
    expect(aspectsIn(post)).toEqual([
      "concept: Картограф забытых дорог",
      "trouble: Не умеет поворачивать назад",
      "character: Компас покойного учителя",
      "character: Сначала рисую, потом ем",
    ]);
    expect(character.namesOf("stunt")).toEqual(["Чтение следов", "Короткий путь"]);
    expect(character.values.notes).toBe(
      "<p>Возраст: 31 год</p><p>Биография</p><p>Ушла из гильдии, когда ей велели стереть с карты родную деревню.</p>",
    );
  });

  it.each([
    ["one row", ROW],
    ["a row after its heading", `Подходы: ${ROW}.`],
    ["a heading with no colon", `Подходы ${ROW}`],
    ["no commas", ROW.replaceAll(",", "")],
    ["capitals", ROW.toUpperCase()],
    ["a line each, with bullets", `Подходы:\n- ${ROW.replaceAll(", ", "\n- ")}`],
    [
      "a numbered list",
      "1) Аккуратный: 2\n2) Эффектный: 1\n3) Проворный: 2\n4) Сильный: 1\n5) Умный: 3\n6) Хитрый: 1",
    ],
    ["dashes", ROW.replaceAll(" +", " — ")],
    ["dashes and signs", ROW.replaceAll(" +", " – +")],
    ["equals signs", ROW.replaceAll(" +", "=")],
    ["brackets", ROW.replace(/\+\d/g, "($&)")],
    ["square brackets", ROW.replace(/\+\d/g, "[$&]")],
    ["a space after the sign", ROW.replaceAll("+", "+ ")],
    ["the word for approach", ROW.replaceAll(" +", " подход: +")],
    ["numbers first", "+3: Умный\n+2: Аккуратный, Проворный\n+1: Хитрый, Эффектный и Сильный"],
    [
      "numbers first in one row",
      "+3 Умный, +2 Аккуратный, +2 Проворный, +1 Хитрый, +1 Эффектный, +1 Сильный",
    ],
    ["numbers first with no sign", "3 - Умный\n2 - Аккуратный / Проворный\n1 - Хитрый / Эффектный / Сильный"],
    ["numbers last, shared", "Умный +3; Аккуратный и Проворный +2; Хитрый, Эффектный, Сильный +1"],
    ["numbers as headings", "Подходы\n+3\nУмный\n+2\nАккуратный\nПроворный\n+1\nХитрый\nЭффектный\nСильный"],
    ["numbers under names", ROW.replaceAll(", ", "\n").replaceAll(" ", "\n")],
    ["the ladder", "Good (+3): Clever\nFair (+2): Careful, Quick\nAverage (+1): Sneaky, Flashy, Forceful"],
    ["feminine forms", ROW.replaceAll("ый", "ая")],
    ["Latin letters among the Russian", ROW.replace("Хитрый", "Xитpый")],
    ["pips", ROW.replace(/\+(\d)/g, (_, count) => "●".repeat(Number(count)))],
    [
      "a Markdown table",
      `| Подход | Бонус |\n|---|:-:|\n| ${ROW.replaceAll(" +", " | +").replaceAll(", ", " |\n| ")} |`,
    ],
    [
      "a table with a row of names",
      "Аккуратный\tЭффектный\tПроворный\tСильный\tУмный\tХитрый\n+2\t+1\t+2\t+1\t+3\t+1",
    ],
    [
      "a BBCode table",
      `[table][tr][td]${ROW.replaceAll(" +", "[/td][td]+").replaceAll(", ", "[/td][/tr][tr][td]")}[/td][/tr][/table]`,
    ],
    [
      "an HTML table",
      `<table><tr>\n<td>${ROW.replaceAll(" +", "</td>\n<td>+").replaceAll(", ", "</td></tr>\n<tr><td>")}</td></tr></table>`,
    ],
  ])("has its approaches read from %s", (_way, text) => {
    expect(bonusesIn(HEAD + text)).toEqual([2, 1, 2, 1, 3, 1]);
    expect(read(HEAD + text).warnings).toEqual([]);
    expect(aspectsIn(HEAD + text)).toHaveLength(2);
  });

  it.each([
    ["plain labels", `${HEAD}Аспекты: Компас; Карта`],
    ["one line", "Имя: Ярина. Концепция: Картограф. Проблема: Упрямство. Аспекты: Компас, Карта."],
    [
      "one line with bars",
      "Ярина | Концепция - Картограф | Проблема - Упрямство | Аспект - Компас | Аспект - Карта",
    ],
    [
      "one line with nothing between",
      "Имя: Ярина Концепция: Картограф Проблема: Упрямство Аспекты: «Компас», «Карта»",
    ],
    [
      "Markdown",
      "# Ярина\n## Аспекты\n- **Концепция:** Картограф\n- **Проблема**: _Упрямство_\n- Компас\n* Карта",
    ],
    [
      "bold labels with no colon",
      "**Ярина**\n**Концепция** Картограф\n**Проблема** Упрямство\n+ Компас\n+ Карта",
    ],
    [
      "HTML",
      "<h1>Ярина</h1><p><b>Концепция:</b>&nbsp;Картограф<br>Проблема: &laquo;Упрямство&raquo;</p><h2>Аспекты</h2><ul><li><p>Компас</p></li><li>Карта</li></ul>",
    ],
    [
      "values under their labels",
      "ИМЯ\nЯрина\n\nКОНЦЕПЦИЯ:\nКартограф\n\nПРОБЛЕМА\n\nУпрямство\n\nДОПОЛНИТЕЛЬНЫЕ АСПЕКТЫ\nКомпас\nКарта",
    ],
    [
      "the guide's names",
      "Персонаж: Ярина\nГлобальный аспект: Картограф\nАспект-проблема: Упрямство\nАспект 1: Компас\nАспект №2 — Карта",
    ],
    [
      "kinds given last",
      "Ярина\nАспекты:\n1. Картограф (концепция)\n2. Упрямство — проблема\n3. Компас\n4. Карта",
    ],
    [
      "ornaments",
      "=== Ярина ===\n🎭 Концепция: „Картограф“\n~ Проблема: “Упрямство”\n--- Аспекты ---\n★ Компас\n►Карта",
    ],
    [
      "a title above",
      "Заявка в игру\n\nЯрина\nконцепция: Картограф\nпроблема: Упрямство\nаспекты:\n—Компас\n–Карта",
    ],
    ["a quoted post", `[quote="Гость"]${HEAD}Аспекты:[list=1][*]Компас[*]Карта[/list][/quote]`],
    ["English", "Name: Ярина\nHigh Concept: Картограф\nTrouble: Упрямство\nOther aspects: Компас, Карта"],
  ])("has its name and aspects read from %s", (_way, text) => {
    for (const whole of [`${text}\n${ROW}`, `${text}\r\n${ROW}\r\n`.replace(/\r?\n/g, "\r\n\r\n")]) {
      expect(read(whole)).toMatchObject({ name: "Ярина", warnings: [] });
      expect(aspectsIn(whole)).toEqual([
        "concept: Картограф",
        "trouble: Упрямство",
        "character: Компас",
        "character: Карта",
      ]);
    }
  });

  it.each([
    "Проблема с законом",
    "Хитрый как лис",
    "Умный — не значит добрый",
    "Имя мне легион",
    "Д*Артаньян <наоборот>",
    "Я [не] трус",
  ])("may have the aspect “%s”", (aspect) => {
    expect(read(`${HEAD}Аспекты:\n- ${aspect}\n${ROW}`).namesOf("aspect")).toEqual([
      "Картограф",
      "Упрямство",
      aspect,
    ]);
  });

  it("keeps its points, harm and own words for an approach", () => {
    const { values, itemsOf, warnings } = read(
      `${HEAD}${ROW.replace(", Хитрый +1", "")}\nХитрый +1 — путает следы\nЖетоны: 5, обновление: 2\nКошелёк 4\nСтресс: [x] [ ] [x]\n` +
        "Последствия:\nЛёгкое (2): —\nСреднее (4): Вывих\nСерьезное:",
    );
    expect(values).toMatchObject({
      fatePoints: 5,
      refresh: 2,
      wallet: 4,
      "approachNotes.sneaky": "путает следы",
    });
    expect(values.stress).toMatchObject({ box1: true, box2: false, box3: true });
    expect(itemsOf("consequence")).toMatchObject([{ name: "Вывих", values: { severity: "moderate" } }]);
    expect(warnings).toEqual([]);
  });

  it.each([
    ["an unknown field", "Любимое блюдо: щи", "Любимое блюдо: щи"],
    ["an unknown heading", "[b]Аспекты[/b]\nКомпас\n[b]Питомцы[/b]\nВорон", "<p>Питомцы</p><p>Ворон</p>"],
    ["prose after a list", "Аспекты:\n- Компас\nСпасибо за внимание", "Спасибо за внимание"],
    ["a link", "[url=https://example.org/a]портрет[/url]", "https://example.org/a"],
    ["text that looks like HTML", "Заметки: a &lt;script&gt; & b", "a &lt;script&gt; &amp; b"],
  ])("has %s in its notes", (_what, text, notes) => {
    expect(read(`${HEAD}${ROW}\n${text}`).values.notes).toContain(notes);
  });

  it.each([
    [
      "a bonus out of range",
      HEAD + ROW.replace("+3", "+9"),
      { code: "outOfRange", data: { value: 9, used: 5 } },
    ],
    ["a fraction", HEAD + ROW.replace("+3", "+3,5"), { code: "outOfRange", data: { value: 3.5, used: 3 } }],
    ["stock Fate Accelerated's bonuses", HEAD + ROW.replace("Хитрый +1", "Хитрый +0"), { code: "spread" }],
    [
      "a missing approach",
      HEAD + ROW.replace(", Хитрый +1", ""),
      { code: "missing", data: { fields: [{ en: "Sneaky" }] } },
    ],
    ["an approach given twice", `${HEAD}${ROW}\nУмный +1`, { code: "repeatedNumber", data: { value: 1 } }],
    ["a second character", `${HEAD}${ROW}\nИмя: Влас`, { code: "repeated", data: { text: "Имя: Влас" } }],
    [
      "a word for a number",
      `${HEAD}${ROW}\nЖетоны: много`,
      { code: "unreadValue", data: { text: "Жетоны: много" } },
    ],
    ["stress that could mean two things", `${HEAD}${ROW}\nСтресс: 2`, { code: "unreadValue" }],
    ["no name", `Концепция: Картограф\nПроблема: Упрямство\n${ROW}`, { code: "noName" }],
    ["two possible names", `Ярина\nВлас\n${HEAD.replace("Имя: Ярина\n", "")}${ROW}`, { code: "nameGuessed" }],
    ["a consequence with no severity", `${HEAD}${ROW}\nПоследствия: Вывих`, { code: "noSeverity" }],
    [
      "a fourth stunt",
      `${HEAD}${ROW}\nТрюки:${"\n- Удар: +2 к атаке.".repeat(4)}`,
      { code: "refreshLowered", data: { refresh: 2 } },
    ],
  ])("gets a warning for %s", (_what, text, warning) => {
    expect(read(text).warnings[0]).toMatchObject(warning);
  });

  it("is a simple NPC if it is only good and bad at things", () => {
    expect(
      read("Стражник\nАспекты: Сонный\nСильная сторона: алебарда\nСлабая сторона: погоня"),
    ).toMatchObject({
      type: "fateNpc",
      values: { ratedBy: "knacks", goodAt: "алебарда", badAt: "погоня" },
    });
  });

  it("is refused if it has skills in place of approaches", () => {
    expect(refusalOf(() => read(`${HEAD}Навыки:\n+4 Атлетика\n+3 Драка`))).toEqual({
      code: "skills",
      skills: "+4 Атлетика; +3 Драка",
    });
  });
});

/** Text for the GM reaches nothing that a public copy holds. */
import { describe, expect, it } from "vitest";
import { read } from "./support.ts";

const HEAD =
  "Имя: Глеб\nКонцепция: Картограф\nПроблема: Долги\nУмный +3, Хитрый и Аккуратный +2, остальные +1\n";
const BIO = `${HEAD}Биография: вырос в порту.\n`;

function partsOf(text: string) {
  const { name, values, items, codes } = read(text);
  const { gmNotes = "", ...open } = values;
  return {
    gmNotes,
    open: JSON.stringify([name, open, items.map((item) => [item.name, item.values])]),
    codes,
  };
}

describe("text for the GM", () => {
  it.each([
    "Мастеру: шпион",
    "Примечание для ГМа: шпион",
    "DM only: шпион",
    "Характер: [b]для[/b] [i]мастера[/i]: шпион",
    "Для мастера. Он шпион.",
    "[b]Для мастера[/b] он шпион",
    "| Для мастера | шпион |",
    "Заметки: для мастера: шпион",
    "Для мастера: он врёт. Цели: шпион",
    "Информация для мастера\nОн врёт.\n\nЦели: шпион",
    "=== ДЛЯ МАСТЕРА ===\nОн врёт.\nЦели:\nшпион",
    "--- GM SECTION ---\nшпион",
    "## Secrets (GM only)\nHe lies.\n\n### Aspects\n- шпион",
    "Характер: тихий (ГМу: шпион)",
    "Характер: тихий // мастеру: шпион",
    "Характер: тихий. 🔒 Для ГМа: шпион",
    "[spoiler=Мастеру, игрокам не читать]шпион[/spoiler]",
    "[spoiler]Только для мастера!\nшпион[/spoiler]",
    "> [!secret]\n> шпион",
    '<div class="gm-only">шпион</div>',
    "Трюки:\n- Нырок: +2, когда Проворно атакую.\n- GM note: шпион",
  ])("is sure in “%s”", (text) => {
    const { gmNotes, open, codes } = partsOf(BIO + text);
    expect(gmNotes).toContain("шпион");
    expect(open).not.toContain("шпион");
    expect(codes).toEqual([]);
  });

  it.each([
    "Тайный аспект: шпион",
    "Аспекты:\n- Компас\n- шпион (скрытый)",
    "Прошлое (для мастера):\nшпион",
    "Что знает только мастер: шпион",
    "Мастер, это между нами: шпион",
    "Он шпион, но игрокам не говорите.",
    "Характер: тихий ||шпион||",
    "%%шпион%%",
    "Для мастера\nИмя: шпион\nКонцепция: шпион\nПроблема: шпион",
    "[spoiler=Не подглядывать! (ГМ)]шпион[/spoiler]",
    "Для мастера: он врёт.\n\nшпион",
  ])("is kept secret with a warning in “%s”", (text) => {
    const { gmNotes, open, codes } = partsOf(BIO + text);
    expect(gmNotes).toContain("шпион");
    expect(open).not.toContain("шпион");
    expect(codes).toEqual(["hidden"]);
  });

  it("ends with its spoiler, or with its item of a list", () => {
    const spoiler = read(`${BIO}[spoiler]Только для мастера!\nшпион[/spoiler]\nВнешность: рыжий`);
    expect(spoiler.values.gmNotes).toBe("<p>шпион</p>");
    const list = read(`${HEAD}Аспекты:\n- Компас\n- Мастеру: шпион\n- Рыжий`);
    expect(list.namesOf("aspect").slice(2)).toEqual(["Компас", "Рыжий"]);
  });

  it("has a doubtful end where only a plain heading ends it", () => {
    expect(read(`${HEAD}Для мастера:\nвор\nАспекты:\nКомпас`).codes).toEqual(["secretEnd"]);
    expect(read(`${HEAD}Для мастера:\nвор\n\nАспекты:\nКомпас`).codes).toEqual([]);
  });

  it("is not found in words that only name a master or a secret", () => {
    const names = ["Мастер", "Рука мастера", "Тайна старой мельницы", "Private Eye"];
    const { namesOf, codes } = read(`${HEAD}Аспекты:\n${names.join("\n")}`);
    expect([namesOf("aspect").slice(2), codes]).toEqual([names, []]);
    const { values } = read(
      "Ask\nWhen you look, roll+Wits. 10+: ask the GM only one thing. On a 7-9, the GM - not you - asks.",
    );
    expect(values["outcomes.success.text"]).toBe("Ask the GM only one thing.");
    expect(values["outcomes.partial.text"]).toBe("The GM - not you - asks.");
  });

  it("leaves a hidden aspect of an edited copy hidden", () => {
    const [, , aspect] = read(`${HEAD}Аспекты:\n- Шпион\nСкрыто: да`).itemsOf("aspect");
    expect(aspect).toMatchObject({ name: "Шпион", values: { hidden: true } });
  });
});

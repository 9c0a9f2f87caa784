import { describe, expect, it } from "vitest";
import { placesOf, type Correction, type Role } from "../../src/import-export/text/pieces.ts";
import { effect } from "../../src/mafia/rules/move.ts";
import { fixture, read } from "./support.ts";

function piecesOf({ sheets, lines }: ReturnType<typeof read>) {
  const all = sheets.flatMap((sheet) => [sheet, ...sheet.items]).flatMap(({ pieces = [] }) => pieces);
  return [...placesOf(all, lines)];
}

/** Corrects, one after another, the pieces that open with these words. */
function correct(text: string, ...steps: [words: string, role: Role | "join"][]) {
  const corrections: Correction[] = [];
  for (const [words, role] of steps) {
    const pieces = piecesOf(read(text, corrections));
    const index = pieces.findIndex(([piece]) => piece.text.startsWith(words));
    const [place, [above, joinTo] = []] = [pieces[index]![1], pieces[index - 1]];
    corrections.push(
      role === "join" ? { place, joinTo: joinTo!, role: above!.role as Role } : { place, role },
    );
  }
  return read(text, corrections);
}

const FATE =
  "Имя: Ида\nКонцепция: Смотрительница\nПроблема: Глубина\nАспекты: Чайка, Ну и Что, Лодка\nХитрый +3";
const MOVE =
  "Слежка\nКогда следишь, брось+Смекалка. 10+: адрес. 7-9: улица. При осечке тебя видят. Получи 1 палево.";

describe("a correction", () => {
  it("moves one entry of a line, and leaves its neighbours", () => {
    const { namesOf } = correct(FATE, ["Ну и", "stunt"]);
    expect([namesOf("aspect"), namesOf("stunt")]).toEqual([
      ["Смотрительница", "Глубина", "Чайка", "Лодка"],
      ["Ну и Что"],
    ]);
  });

  it("takes a value from its label, which then takes nothing else", () => {
    const { items, values } = correct(FATE, ["Глубина", "gmNotes"]);
    expect(items.map((item) => item.values.kind)).toEqual(["concept", "character", "character", "character"]);
    expect(values.gmNotes).toBe("<p>Глубина</p>");
  });

  it("joins two pieces as they were written", () => {
    expect(correct(FATE, ["Ну и", "join"]).namesOf("aspect").slice(2)).toEqual(["Чайка, Ну и Что", "Лодка"]);
  });

  it("names the sheet", () => {
    expect(correct(FATE, ["Лодка", "name"])).toMatchObject({
      name: "Лодка",
      values: { notes: "<p>Ида</p>" },
    });
  });

  it("makes a result sure, and so its effect automatic", () => {
    expect(correct(MOVE, ["При осечке", "miss"])).toMatchObject({
      values: { "outcomes.partial.text": "Улица.", "outcomes.miss.effects": [effect("heat", 1)] },
      codes: [],
    });
  });

  it("makes options of a result's sentences", () => {
    expect(correct(MOVE, ["При осечке", "option"], ["Получи", "option"]).values).toMatchObject({
      "outcomes.partial.picks": 1,
      "outcomes.partial.options": [{ text: "При осечке тебя видят" }, { effects: [effect("heat", 1)] }],
    });
  });

  it("starts a move", () => {
    expect(correct(fixture("cases/gear-after-moves.txt"), ["Rosa", "move"]).namesOf("move")).toEqual([
      "Shakedown",
      "Rosa",
    ]);
  });

  it("is passed over once its words are gone", () => {
    const place = { line: "Ворон", nth: 0, start: 0, end: 5 };
    expect(read(FATE, [{ place, role: "stunt" }]).sheets).toEqual(read(FATE).sheets);
  });
});

describe.each(["fate-post.txt", "mafia-sheet.txt", "mafia-playbook.txt", "cases/gear-after-moves.txt"])(
  "in %s",
  (file) => {
    const reading = read(fixture(file));

    it("every line is among the pieces", () => {
      expect(new Set(piecesOf(reading).map(([{ at }]) => at)).size).toBe(reading.lines.length);
    });

    it("every piece can be made a note", () => {
      for (const [{ text }, place] of piecesOf(reading)) {
        const after = piecesOf(read(fixture(file), [{ place, role: "notes" }]));
        expect(
          after.map(([piece]) => piece),
          text,
        ).toContainEqual(expect.objectContaining({ text, role: "notes" }));
      }
    });
  },
);

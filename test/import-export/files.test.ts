import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeFile } from "../../src/import-export/text/decode.ts";
import { LIMITS } from "../../src/import-export/text/remarks.ts";
import { paragraphsOf } from "../../src/import-export/text/html.ts";
import { AWKWARD_TEXTS, awkwardText } from "../../scripts/bench/import.ts";
import { fixture, read, refusalOf } from "./support.ts";

const POST = fixture("fate-post.txt");
const RUSSIAN = POST.replace(/[^\p{L}\p{ASCII}]/gu, "-");
const ENGLISH = fixture("cases/shared-questions.txt");

function inSingleBytes(text: string, encoding: string) {
  const alphabet = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (character) => alphabet.indexOf(character));
}

describe("a file", () => {
  it.each<[string, Uint8Array, string?]>([
    ["UTF-8", Buffer.from(POST)],
    ["UTF-8 with a BOM", Buffer.from(`\uFEFF${POST}`)],
    ["UTF-16", Buffer.from(`\uFEFF${POST}`, "utf16le")],
    ["UTF-16, big-endian", Buffer.from(`\uFEFF${POST}`, "utf16le").swap16()],
    ["KOI8-R", inSingleBytes(RUSSIAN, "koi8-r"), RUSSIAN],
    ["UTF-8 that is mostly English", Buffer.from(ENGLISH), ENGLISH],
    ["Windows-1251", inSingleBytes(POST, "windows-1251")],
  ])("is decoded from %s", (_encoding, bytes, text = POST) => {
    expect(decodeFile(bytes)).toBe(text);
  });

  it("is not taken for Russian because of an accent", () => {
    expect(decodeFile(inSingleBytes("Niccolò Café", "windows-1252"))).toBe("Niccolò Café");
  });

  it("stays UTF-8 with one broken byte, and says so", () => {
    expect(read(decodeFile(Buffer.concat([Buffer.from(POST), Buffer.of(0xd0)])))).toMatchObject({
      name: "Ярина Соболь",
      codes: ["damagedText"],
    });
  });

  it.each([
    ["notText", Buffer.from("PK\x03\x04word/document.xml")],
    ["notText", Buffer.from("%PDF-1.7")],
    ["notText", Buffer.from("some\0\x01\x02binary data")],
    ["notText", Buffer.from(POST, "utf16le")],
    ["tooLarge", new Uint8Array(LIMITS.bytes + 1)],
  ])("is refused as %s", (code, bytes) => {
    expect(refusalOf(() => decodeFile(bytes))).toEqual({ code });
  });
});

describe("a text", () => {
  it.each([
    ["CRLF", POST.replaceAll("\n", "\r\n")],
    ["CR", POST.replaceAll("\n", "\r")],
    ["a BOM", `\uFEFF${POST}`],
    ["non-breaking spaces", POST.replaceAll(" ", "\u00A0")],
    ["colour codes", POST.replace("+3: Умный", "\x1B[1;32m$&\x1B[0m")],
    ["a stray zero byte", decodeFile(Buffer.from(POST.replace("Умный", "Ум\0ный")))],
    ["padding", POST.replaceAll("\n", " \t\n  ")],
    ["decomposed letters", POST.normalize("NFD")],
    ["invisible characters", POST.replace("Умный", "Ум\u00ADный\u200B")],
    ["tags in capitals", POST.replace(/\[\/?\w+/g, (tag) => tag.toUpperCase())],
  ])("reads the same with %s", (_what, text) => {
    expect(read(text).sheets).toEqual(read(POST).sheets);
  });

  it.each([
    ["empty", " \n\t"],
    ["nothing", "Купить хлеба, молока и 2 кг яблок."],
    ["nothing", "Проблема: не работает принтер"],
    ["nothing", "Имя: Иван\nВозраст: 30"],
    ["nothing", "[b][/b]"],
    ["tooLarge", "я".repeat(LIMITS.bytes / 2 + 1)],
  ])("is refused as %s (%#)", (code, text) => {
    expect(refusalOf(() => read(text))).toEqual({ code });
  });

  it("puts entries beyond the limit in the notes", () => {
    const aspects = Array.from({ length: LIMITS.entries + 1 }, (_, index) => `- Черта ${index}`);
    const { items, values, codes } = read(`Имя: Ярина\nУмный +3\nАспекты:\n${aspects.join("\n")}`);
    expect([items.length, values.notes, codes[0]]).toEqual([
      LIMITS.entries,
      `<p>• Черта ${LIMITS.entries}</p>`,
      "tooMany",
    ]);
  });

  it.each([
    ["a name", `Имя: ${"я".repeat(LIMITS.bytes / 4)}\nКонцепция: Картограф\nУмный +3`],
    ["choices", awkwardText("one move's choices", LIMITS.bytes)],
  ])("is refused if it has a megabyte of %s", (_what, text) => {
    expect(refusalOf(() => read(text))).toEqual({ code: "tooLong", most: LIMITS.text, lines: LIMITS.lines });
  });

  it("cuts a name and a field at their limits, and keeps the rest in the notes", () => {
    const { name, values, codes } = read(
      `Имя: ${"я".repeat(LIMITS.name)}ю\nСильная сторона: ${"а".repeat(LIMITS.field)}б\nСлабая сторона: бег`,
    );
    expect([name.length, String(values.goodAt).length]).toEqual([LIMITS.name, LIMITS.field]);
    expect(values.notes).toBe("<p>ю</p><p>б</p>");
    expect(codes).toEqual(["cutShort", "cutShort"]);
  });

  it("reads no more of a move than its limit", () => {
    const { items, codes } = read(awkwardText("one move's choices", LIMITS.wording * 3));
    expect(codes[0]).toBe("cutShort");
    expect(String(items[0]!.values["outcomes.partial.text"]).length).toBeLessThanOrEqual(LIMITS.field);
  });

  it.each(Object.keys(AWKWARD_TEXTS))("of the awkward kind “%s” is read or refused by name", (kind) => {
    expect([undefined, "nothing", "tooManyItems"]).toContain(
      refusalOf(() => read(awkwardText(kind, 20_000)))?.code,
    );
  });

  it("never crashes the reader, nor brings in HTML, however it is cut and mixed", () => {
    const pieces = [
      POST,
      fixture("mafia-playbook.txt"),
      fixture("mafia-sheet.txt"),
      "<script>x</script> <img src=x onerror=y> &lt;b&gt;",
    ]
      .join("\n")
      .split(/(?<=\s)/);
    fc.assert(
      fc.property(fc.subarray(pieces), fc.array(fc.constantFrom(...pieces)), (kept, added) => {
        refusalOf(() => {
          const sheets = read([...kept, ...added].join("")).sheets.flatMap((sheet) => [
            sheet,
            ...sheet.items,
          ]);
          for (const { values } of sheets)
            expect(String(values.notes ?? values.description).replace(/<\/?p>/g, "")).not.toMatch(/[<>]/);
          for (const { name } of sheets.flatMap(({ items }) => items)) expect(name.trim()).not.toBe("");
        });
      }),
    );
  });
});

describe("rich text", () => {
  it.each([
    ["<p>a<br>b</p><ul><li>c</li></ul>", ["a", "b", "• c"]],
    ["<style>p{}</style><!-- <p>x</p> --><p>a\n b</p><script>1<2</script>", ["a b"]],
    ['<section title="a>b" class="secret"><p>x</p></section><p>a</p>', ["a"]],
    ["<SECTION CLASS=secret>x</SECTION>a", ["a"]],
    ['<section class="secret revealed"><a href="https://example.org/x">x</a>', []],
    ["<Мира> и <Mira>, a <b, и c > d", ["<Мира> и <Mira>, a <b, и c > d"]],
    ["<p>@UUID[Actor.abc]{Влас} &amp; <o:p>Ко</o:p></p>", ["Влас & Ко"]],
    ['<section class="secret" id="s"><section>x</section><p>y</p></section><p>a</p>', ["a"]],
  ])("%j is %j to a player", (html, paragraphs) => {
    expect(paragraphsOf(html, { keepSecret: () => false })).toEqual(paragraphs);
  });
});

import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { sheet, type Sheet } from "../../src/import-export/text/forms/form.ts";
import { postOf } from "../../src/import-export/text/forms/write-sheet.ts";
import { paragraphsOf } from "../../src/import-export/text/html.ts";
import { FORMATS, type Format } from "../../src/import-export/text/posts/post.ts";
import { writePost } from "../../src/import-export/text/posts/write-post.ts";
import type { Language } from "../../src/lib/words.ts";
import { anySheet } from "./sheet-arbitraries.ts";
import { DIALECTS, fixture, read } from "./support.ts";

const FORMS = DIALECTS.flatMap(({ forms }) => forms);

function write(given: Sheet, format: Format, language: Language) {
  return writePost(
    postOf(
      given,
      FORMS.find(({ type }) => type === given.type)!,
      language,
    ),
    format,
  );
}

/** A summary is derived, and empty rich text is the same as none. */
function stored({ type, name, values, items }: Sheet): object {
  const kept = Object.entries(values).filter(
    ([path, value]) => value !== "" || !/notes$|description/i.test(path),
  );
  return { type, name, values: Object.fromEntries(kept), items: items.map(stored) };
}

describe("a copied sheet", () => {
  it.each(FORMS)("of type $type is imported with nothing lost", (form) => {
    fc.assert(
      fc.property(
        anySheet(form),
        fc.constantFrom(...FORMATS),
        fc.constantFrom("en", "ru"),
        (given, format, language) => {
          const { sheets, warnings } = read(write(given, format, language));
          expect(sheets.map(stored)).toEqual([stored(given)]);
          expect(warnings).toEqual([]);
        },
      ),
    );
  });

  it("shows a name as it is when its Markdown is rendered", () => {
    fc.assert(
      fc.property(anySheet(FORMS[0]!), (given) => {
        const shown = paragraphsOf(marked(write(given, "markdown", "en"), { async: false })).join("\n");
        for (const { name } of [given, ...given.items]) expect(shown).toContain(name);
      }),
    );
  });

  it("lets no name open or close a BBCode tag", () => {
    const [title] = write(sheet("aspect", "[/b][url=x][*]"), "bbcode", "en").split("\n");
    expect(title!.match(/\[[\w/*][^\]]*\]/g)).toEqual(["[b]", "[u]", "[/u]", "[/b]"]);
  });

  describe.each(["fate-post.txt", "mafia-sheet.txt", "mafia-playbook.txt"])("made from %s", (file) => {
    const original = read(fixture(file));
    const gist = ({ type, name, values, items }: Sheet): object => ({
      type,
      name,
      values: Object.fromEntries(
        Object.entries(values).filter(([path, value]) => !/notes|description/.test(path) && value !== ""),
      ),
      items: items.toSorted((a, b) => a.type.localeCompare(b.type)).map(gist),
    });

    it.each(FORMATS)("is still read after its %s has been edited out of shape", (format) => {
      const edited = read(`Обновила анкету!\n\n${write(original, format, "ru").replaceAll("\n", "\r\n")}`);
      expect(gist(edited)).toMatchObject(gist(original));
    });
  });
});

import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { fromRoot } from "../../scripts/lib/paths.ts";
import { read, sourcesIn } from "./sources.ts";

const FONT_AWESOME = "node_modules/@fortawesome/fontawesome-free";
const FREE = new Set(read(`${FONT_AWESOME}/css/all.css`).match(/(?<=\.)fa-[a-z0-9-]+/g));

function notFree(source: string) {
  const unknown = (source.match(/(?<![\w-])fa-[a-z0-9-]*/g) ?? []).filter((name) => !FREE.has(name));
  const outlined = source.match(/(?<=fa-regular fa-)[a-z0-9-]+/g) ?? [];
  return [
    ...unknown,
    ...outlined.filter((name) => !existsSync(fromRoot(FONT_AWESOME, `svgs/regular/${name}.svg`))),
  ];
}

it("uses only the icons of Font Awesome Free, each named in full", () => {
  const sources = [...sourcesIn("src", ".ts"), ...sourcesIn("templates", ".hbs")];
  expect(sources.flatMap(([file, source]) => notFree(source).map((name) => `${name} (${file})`))).toEqual([]);
});

it.each([
  ["fa-solid fa-dice fa-fw", []],
  ["fa-solid fa-dice-d4", ["fa-dice-d4"]],
  ["fa-regular fa-gun", ["gun"]],
  ["fa-solid fa-{{icon}}", ["fa-"]],
])("finds in %j the icons %j", (source, found) => {
  expect(notFree(source)).toEqual(found);
});

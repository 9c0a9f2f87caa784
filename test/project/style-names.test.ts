import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { fromRoot } from "../../scripts/lib/paths.ts";

/** The classes that a folder styles with no condition. */
function classesOf(area: string) {
  const css = readdirSync(fromRoot(`styles/${area}`))
    .map((file) => readFileSync(fromRoot(`styles/${area}/${file}`), "utf8"))
    .join("\n");
  return [...new Set(css.match(/^\.faf-[\w-]+(?=,| \{)/gm))];
}

it("gives each class name to one area, since the games share a stylesheet", () => {
  const classes = ["ui", "fate", "mafia"].flatMap(classesOf);
  expect(classes).toContain(".faf-tile");
  expect(classes.filter((name, index) => classes.indexOf(name) !== index)).toEqual([]);
});

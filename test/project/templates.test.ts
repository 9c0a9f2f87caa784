import Handlebars from "handlebars";
import { expect, it } from "vitest";
import { qualifyNames } from "../../scripts/build/templates.ts";

const context = { min: 1, path: "<a>", rows: [{ min: 2, path: "b" }] };

it.each([
  ["a name", "{{min}}", "1"],
  ["several on several lines", "ё{{min}} {{ min }}\r\n {{~{path}~}} {{path}}", "ё1 1<a>&lt;a&gt;"],
  ["a name in a block", "{{#each rows}}{{min}}{{../min}}{{@root.min}}{{/each}}", "211"],
  ["a name after else", "{{#if none}}{{else if min}}{{min}}{{/if}}", "1"],
  ["a name in a partial's block", "{{#> absent}}{{min}}{{/absent}}", "1"],
  ["a loop's index", "{{#each rows}}{{@index}}{{/each}}", "0"],
  ["a block parameter, and its name outside the block", "{{#with 5 as |min|}}{{min}}{{/with}}{{min}}", "51"],
  ["a name that the context lacks", "{{#each rows}}[{{index}}]{{/each}}", "[]"],
  ["a call of a helper", "{{min 1}} {{min of=1}}", "helper helper"],
])("a shipped template reads %s whatever helpers a module adds", (_, template, expected) => {
  const helper = () => "helper";
  const helpers = { min: helper, path: helper, index: helper };
  expect(Handlebars.compile(qualifyNames(template))(context, { helpers })).toBe(expected);
});

import Handlebars from "handlebars";
import { asData, type Data } from "../shared/data.ts";
import { game } from "./game.ts";
import { unsupported } from "./runtime.ts";

interface Call {
  hash: Data;
}

/** Supplied by whoever can read the system's files. */
export const templates: { render: (path: string, context: Data) => Promise<string> } = {
  render: () => unsupported("templates without a page"),
};

const { escapeExpression, SafeString } = Handlebars;
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

function selectOptions(choices: unknown, { hash }: Call): Handlebars.SafeString {
  const { valueAttr = "value", labelAttr = "label", blank, selected, localize } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(choices as Data).map(([key, choice]) => {
    const { [String(valueAttr)]: value = key, [String(labelAttr)]: label = choice } = asData(choice);
    return [String(value), localize ? game.i18n.localize(String(label)) : String(label)];
  });
  const html = [...(typeof blank === "string" ? [["", blank]] : []), ...options].map(
    ([value = "", label = ""]) => {
      const mark = chosen.includes(value) ? " selected" : "";
      return `<option value="${escapeExpression(value)}"${mark}>${escapeExpression(label)}</option>`;
    },
  );
  return new SafeString(html.join(""));
}

/** Only helpers that core has. A template that calls any other fails. */
export function registerCoreHelpers(): void {
  Handlebars.registerHelper({
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...args: unknown[]) => new SafeString(operands(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    localize: (key: unknown, { hash }: Call) =>
      Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    numberFormat: (value: number, { hash }: Call) =>
      (hash.sign && value >= 0 ? "+" : "") + Number(value).toFixed(Number(hash.decimals ?? 0)),
    object: ({ hash }: Call) => hash,
    selectOptions,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
  });
}

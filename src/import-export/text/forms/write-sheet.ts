import type { Language } from "../../../lib/words.ts";
import { paragraphsOf } from "../html.ts";
import { block, type Post, type Role } from "../posts/post.ts";
import {
  signatureOf,
  type Field,
  type Form,
  type List,
  type Section,
  type Sheet,
  type Values,
} from "./form.ts";

export function postOf(sheet: Sheet, form: Form, language: Language): Post {
  return [
    block("title", sheet.name),
    block("signature", signatureOf(form, language)),
    ...bodyOf(sheet, form, "line", language),
    ...form.sections.flatMap((section) => sectionOf(sheet, section, language)),
  ];
}

function sectionOf(sheet: Sheet, { term, fields = [], list, prose }: Section, language: Language): Post {
  const blocks = [
    ...fieldBlocks(fields, sheet.values, {}, "line", language),
    ...entriesOf(sheet.items, list, language),
    ...quoted(sheet, prose),
  ];
  return blocks.length > 0 ? [block("heading", term[language]), ...blocks] : [];
}

/** Those of the items that belong in the list. */
export function entriesOf(items: Sheet[], list: List | undefined, language: Language): Post {
  return items.flatMap((item) => (item.type === list?.form.type ? entryOf(item, list.form, language) : []));
}

function entryOf(item: Sheet, form: Form, language: Language): Post {
  const label = form.tag?.terms[String(item.values[form.tag.path])]?.[language];
  const fields = form.fields.filter(({ path }) => path !== form.tag?.path);
  return [
    { role: "item", runs: [{ label, text: item.name, strong: !label }] },
    ...bodyOf(item, { ...form, fields }, "detail", language),
  ];
}

function bodyOf(sheet: Sheet, form: Form, role: Role, language: Language): Post {
  const summary = sheet.summary ?? form.summarize?.(sheet.values, language) ?? "";
  const implied = summary ? (form.readSummary?.(summary) ?? {}) : {};
  return [
    ...(summary ? [block(role, summary)] : []),
    ...fieldBlocks(form.fields, sheet.values, implied, role, language),
    ...quoted(sheet, form.prose),
  ];
}

/** Writes what the reader could not work out: values that are neither initial nor implied. Short ones share a line. */
function fieldBlocks(fields: Field[], values: Values, implied: Values, role: Role, language: Language): Post {
  const blocks: Post = [];
  let shared: Post[number] | undefined;
  for (const { term, path, codec, always } of fields) {
    const understood = path in implied ? implied[path] : codec.initial;
    if (!(path in values)) continue;
    const texts = codec.write(values[path], language);
    const isUnderstood = JSON.stringify(texts) === JSON.stringify(codec.write(understood, language));
    if (isUnderstood && (!always || path in implied)) continue;
    for (const text of texts) {
      const run = { label: term[language], text, path };
      if (codec.short && shared) shared.runs.push(run);
      else blocks.push({ role, runs: [run] });
      shared = codec.short ? blocks.at(-1) : undefined;
    }
  }
  return blocks;
}

function quoted({ values }: Sheet, path = ""): Post {
  const html = values[path];
  return typeof html === "string" ? paragraphsOf(html).map((paragraph) => block("quote", paragraph)) : [];
}

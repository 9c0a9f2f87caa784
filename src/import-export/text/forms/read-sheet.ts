import { Lexicon } from "../../../lib/words.ts";
import { htmlOf } from "../html.ts";
import type { PostLine } from "../posts/read-post.ts";
import {
  FieldLines,
  fieldsOf,
  initialValues,
  sheet,
  signedForm,
  splitLabel,
  type Field,
  type Form,
  type Sheet,
} from "./form.ts";

/** The reverse of `postOf`. It guesses nothing: a post that has been edited out of shape gives null. */
export function readOwnPost([title, signature, ...lines]: PostLine[], forms: readonly Form[]): Sheet | null {
  const form = signedForm(signature?.text ?? "", forms);
  if (!title?.text.trim() || !form) return null;
  const [top = [], ...parts] = splitBefore(lines, "heading");
  const whole = readBody(sheet(form.type, title.text, initialValues(fieldsOf(form))), top, form);
  const sections = new Lexicon(form.sections.map((section) => [section.term, section]));

  for (const [heading, ...body] of parts) {
    const section = sections.find(heading?.text ?? "");
    const [own = [], ...entries] = splitBefore(body, "item");
    if (!whole || !section || !readBody(whole, own, section)) return null;
    for (const entry of entries) {
      const item = section.list && readEntry(entry, section.list.form);
      if (!item) return null;
      whole.items.push(item);
    }
  }
  return whole;
}

function splitBefore(lines: PostLine[], role: PostLine["role"]): PostLine[][] {
  const groups: PostLine[][] = [[]];
  for (const line of lines) {
    if (line.role === role) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups;
}

function readEntry([first, ...details]: PostLine[], form: Form): Sheet | null {
  const item = sheet(form.type, first?.text ?? "", initialValues(form.fields));
  if (form.tag) {
    const [label, name] = splitLabel(item.name);
    const [kind] =
      Object.entries(form.tag.terms).find(([, { en, ru }]) => label === en || label === ru) ?? [];
    if (!kind) return null;
    item.name = name;
    item.values[form.tag.path] = kind;
  }
  const isWhole = item.name.trim() !== "" && details.every(({ role }) => role !== "line");
  // With a summary or a field of its own missing, an entry is likelier a person's line than a bare name.
  const isComplete = details.length > 0 || !(form.readSummary || form.fields.some(isAlwaysUnder(form)));
  return isWhole && isComplete ? readBody(item, details, form) : null;
}

function isAlwaysUnder({ tag }: Form): (field: Field) => boolean {
  return ({ always = false, path }) => always && path !== tag?.path;
}

function readBody(
  target: Sheet,
  lines: PostLine[],
  { fields = [], prose, readSummary }: Partial<Pick<Form, "fields" | "prose" | "readSummary">>,
): Sheet | null {
  const fieldLines = new FieldLines();
  const paragraphs: string[] = [];
  for (const [index, { role, text }] of lines.entries()) {
    if (role === "quote" && prose) paragraphs.push(text);
    else if (role !== "line" && role !== "detail") return null;
    else if (fieldLines.take(text, fields)) continue;
    else if (index === 0 && readSummary) Object.assign(target.values, readSummary(text));
    else return null;
  }
  const values = fieldLines.values();
  if (prose && paragraphs.length > 0) target.values[prose] = htmlOf(paragraphs);
  Object.assign(target.values, values);
  return values && target;
}

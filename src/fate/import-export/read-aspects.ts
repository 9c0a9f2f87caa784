import type { Entry, Form, ListContext, Sheet } from "../../import-export/text/forms/form.ts";
import { described, markedName, readShortEntries } from "../../import-export/text/reading/entries.ts";
import { bare } from "../../import-export/text/tidy.ts";
import { Lexicon } from "../../lib/words.ts";
import { ASPECT, CONSEQUENCE } from "./item-forms.ts";
import { ASPECT_TERMS, SEVERITY_TERMS } from "./terms.ts";

const KINDS = Lexicon.of(ASPECT_TERMS);
const SEVERITIES = Lexicon.of(SEVERITY_TERMS);

export function readAspects(entries: Entry[], context: ListContext): Sheet[] {
  return readShortEntries(entries, context, {
    form: ASPECT,
    itemOf: (entry) => {
      const { text, tag = "character" } = withTrailingTag(entry, KINDS);
      return aspectOf(ASPECT, { ...entry, text }, { kind: tag });
    },
  });
}

export function readConsequences(entries: Entry[], context: ListContext): Sheet[] {
  return readShortEntries(entries, context, {
    form: CONSEQUENCE,
    itemOf: (entry) => {
      const { text, tag } = withTrailingTag(entry, SEVERITIES);
      if (!tag) context.warn("noSeverity", { name: bare(text) });
      return aspectOf(CONSEQUENCE, { ...entry, text }, { severity: tag ?? "mild", fresh: false });
    },
  });
}

function aspectOf({ type }: Form, entry: Entry, values: Sheet["values"]): Sheet {
  const [name, rest] = markedName(entry) ?? [bare(entry.text), ""];
  return described(type, name, values, [rest]);
}

/** "Вывих (лёгкое)" and "Воровка — концепция" give their kind last. */
function withTrailingTag({ text, tag }: Entry, tags: Lexicon<string>): { text: string; tag?: string } {
  const end = /(?: \p{Pd} |[([])([^()[\]]{1,30})[)\]]?[.;,]?$/u.exec(text);
  const trailing = end && !tag ? tags.find(end[1] ?? "") : undefined;
  return trailing ? { text: text.slice(0, end?.index).trim(), tag: trailing } : { text, tag };
}

/** Each text is given markup and a numbered label, by which a test can tell that it has seen that very text. */
import { type Data, isData } from "../../../../scripts/lib/data.ts";
import type { World } from "../../../host/shared/protocol.ts";
import { MARKUP } from "../../support/showcase.ts";
import type { Sent } from "../scripted/director.ts";

/** Strings that hold an id, a key, a path or a UUID. Nobody types them, and nothing shows them. */
const NOT_TYPED = new RegExp(
  [
    /[ .](id|key|path|img|entry|invoke|step|advancement|choice|defenderChoice|seen|terms|adjustments)$/,
    /^passTurn |[ .](approvedBy|runner|cast|present)$| trail\./,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** The first two are only compared with other names, and no control fills in the third. */
const NOT_SHOWN = ["mafiaNpc serialName", "contact formerNames", "fateContest attempts.roll.burden.name"];

/** Every card stores where it was posted, and the same code shows it for all. */
const sharedAs = (field: string) => field.replace(/^\w+ place\./, "card place.");

/** Calls `change` on each string at or under the path, and stores what it gives. */
function visit(value: unknown, path: string[], change: (text: string) => string): unknown {
  if (typeof value === "string") return path.length === 0 ? change(value) : value;
  if (!isData(value) && !Array.isArray(value)) return value;
  const holder = value as Data;
  const [key = "", ...rest] = path;
  if (key in holder) holder[key] = visit(holder[key], rest, change);
  // A list, or records by id.
  else if (Array.isArray(value) || !key || Object.keys(holder).every((each) => /^\w{16}$/.test(each)))
    for (const each of Object.keys(holder)) holder[each] = visit(holder[each], path, change);
  return value;
}

export class Labels {
  /** By field. */
  readonly #numbers = new Map<string, string[]>();
  #count = 0;

  /** It is markup in HTML, in BBCode and in Markdown. */
  next(): string {
    return `${MARKUP} [url]§${++this.#count}§[/url] [a](b)`;
  }

  /** Notes which labels were sent in which fields. */
  findIn(sent: Sent[], fields: string[]) {
    for (const { name, payload } of sent) this.#each(fields, name, payload, (text) => text);
  }

  /** Adds a label to each of these fields, wherever it is filled in. */
  addTo({ Actor = [], Item = [], ChatMessage = [] }: World, fields: string[]) {
    const typed = fields.filter((field) => !NOT_TYPED.test(field));
    for (const { type, system } of [
      ...Actor,
      ...Actor.flatMap(({ items }) => items as Data[]),
      ...Item,
      ...ChatMessage,
    ])
      this.#each(typed, String(type), system, (text) => text && `${text} ${this.next()}`);
  }

  /** The fields that people can type in and read, and none of whose labels was seen. */
  unseen(fields: string[], seen: Record<string, true>): string[] {
    return [...new Set(fields.map(sharedAs))]
      .filter((field) => !NOT_TYPED.test(field) && !NOT_SHOWN.includes(field))
      .filter((field) => !this.#numbers.get(field)?.some((number) => seen[number]));
  }

  #each(fields: string[], name: string, data: unknown, change: (text: string) => string) {
    for (const field of fields.filter((each) => each.startsWith(`${name} `)))
      visit(data, field.slice(name.length + 1).split("."), (text) => {
        const changed = change(text);
        const own = [...changed.matchAll(/§(\d+)§/g)].slice(-1).map(([, number]) => number!);
        this.#numbers.set(sharedAs(field), [...(this.#numbers.get(sharedAs(field)) ?? []), ...own]);
        return changed;
      });
  }
}

/** Fills in a form from what a person wrote, line by line. */
import { MOST_ITEMS, notesPathOf, sheet, type Entry, type Field, type Form, type ListContext, type Section, type Sheet } from "../forms/form.ts";
import { collectWarnings, type Warning } from "../remarks.ts";
import { hasWords, isBlank } from "../tidy.ts";
import { Answers, append } from "./answers.ts";
import { plainLine, type Line, type Page } from "./lines.ts";
import { belongsToEntry, endsList, guessName, nameIn } from "./layout.ts";
import { statementsOf, type Context, type Statement } from "./statements.ts";
import { joinRatings } from "./ratings.ts";
import { vocabularyOf, type Topic } from "./topics.ts";

export interface Filled {
  /** Its name is blank if none was found. */
  sheet: Sheet;
  warnings: Warning[];
  /** How many different things of this form the text gave. */
  evidence: number;
  /** Its name came after a label, and was not picked from the lines at the top. */
  isNameLabelled: boolean;
}

export function fillForm(form: Form, { lines, links }: Page): Filled {
  const vocabulary = vocabularyOf(form);
  const dashIsMinus = lines.some(({ text }) => hasGluedPlus(text));
  const filler = new Filler(form, { ...vocabulary, dashIsMinus });
  for (const line of joinRatings(lines, vocabulary.numbers)) filler.take(line);
  return filler.finish(links);
}

/** As in "Харизма+1", and not in "2d6+Смекалка+1". */
function hasGluedPlus(text: string): boolean {
  return /\+\d/.test(text) && /\p{L}\+\d/u.test(text.replace(/\d[dдк]6\S*/giu, ""));
}

class Filler {
  readonly #form: Form;
  readonly #context: Context;
  readonly #warnings: Warning[] = [];
  readonly #warn = collectWarnings(this.#warnings).warn;
  readonly #answers = new Answers(this.#warn);
  readonly #entries = new Map<Section, Entry[]>();
  /** In the order of the text. Until a label is met, one of them may be the name. */
  readonly #leftovers: Line[] = [];
  #head: Line[] | undefined;
  #names: { given?: string; inTitle?: string } = {};
  /** The section that unlabelled lines belong to. */
  #open: { section: Section; heading: Line; first?: Line; implied?: boolean } | undefined;
  /** A label whose value is to come on the next line. */
  #waiting: { topic: Topic; source: string } | undefined;

  constructor(form: Form, context: Context) {
    this.#form = form;
    this.#context = context;
  }

  take(line: Line): void {
    const { section, first } = this.#open ?? {};
    if (section?.list && first && belongsToEntry(line, section.list)) return this.#addToSection(line);
    const isInProse = this.#head !== undefined && !section?.fields && this.#waiting === undefined;
    for (const statement of statementsOf(line, this.#context, isInProse)) {
      const own = statement.source.length >= line.text.length - 1 && !statement.topic;
      if (statement.topic?.kind !== "title" && (statement.topic || statement.ratings))
        this.#head ??= [...this.#leftovers];
      if (statement.ratings) this.#rate(statement);
      else if (statement.topic) this.#announce(statement.topic, statement, line);
      else this.#continue(own ? line : plainLine(statement.text));
    }
  }

  finish(links: string[]): Filled {
    const items = this.#readLists();
    const kinds = new Set(items.map(({ type, values }) => `${type} ${String(values.kind)}`));
    const evidence = Object.keys(this.#answers.values).length + kinds.size;

    const named = this.#names.given ?? this.#names.inTitle;
    const nameLine = named ? undefined : guessName(this.#head ?? [], this.#warn);
    const notes = notesPathOf(this.#form);
    for (const line of this.#leftovers) if (line !== nameLine) this.#answers.write(notes, shown(line));
    for (const link of links) this.#answers.write(notes, link);
    const name = named ?? nameIn(nameLine?.text ?? "");
    return {
      sheet: sheet(this.#form.type, name, this.#answers.finish(), items),
      warnings: this.#warnings,
      evidence,
      isNameLabelled: Boolean(named),
    };
  }

  #readLists(): Sheet[] {
    const items: Sheet[] = [];
    const leave = (text: string): void => void this.#leftovers.push(plainLine(text));
    const spill: ListContext["spill"] = (rest) => {
      // It goes first, or the warnings about so many entries would bury it.
      this.#warnings.unshift({ code: "tooMany", data: { most: MOST_ITEMS } });
      for (const { text } of rest) leave(text);
    };
    for (const [{ list }, entries] of this.#entries) {
      const context = { warn: this.#warn, leave, room: MOST_ITEMS - items.length, spill };
      items.push(...(list?.read(entries, context) ?? []));
    }
    return items;
  }

  #rate({ ratings = [], text, source }: Statement): void {
    this.#waiting = undefined;
    if (!this.#open?.section.fields) this.#open = undefined;
    const allUsed = ratings.map((rating) => this.#answers.rate(rating)).every(Boolean);
    const remarkPath = ratings.length === 1 && allUsed ? ratings[0]?.field.remarkPath : undefined;
    if (remarkPath && hasWords(text))
      this.#answers.values[remarkPath] ??= text.replace(/^\(([^()]*)\)\.?$/, "$1");
    else if (!allUsed || hasWords(text)) this.#leftovers.push(plainLine(source));
  }

  #announce(topic: Topic, { text, source }: Statement, line: Line): void {
    this.#waiting = undefined;
    const isOpen = topic.kind === "section" && this.#open?.section === topic.section;
    if (topic.kind !== "section") this.#open = this.#open?.section.fields ? this.#open : undefined;
    else if (!isOpen || !topic.tag)
      this.#open = { section: topic.section, heading: line, implied: Boolean(topic.tag) };

    if (topic.kind === "aside") this.#leftovers.push(plainLine(source));
    else if (text) this.#answer(topic, { ...plainLine(text), marker: "inline" }, source);
    else if (topic.kind !== "title") this.#waiting = { topic, source };
  }

  #continue(line: Line): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting && !(this.#open && endsList(line, this.#open) && line.marker !== "none"))
      this.#answer(waiting.topic, line, `${waiting.source} ${line.text}`);
    else if (this.#open && !endsList(line, this.#open)) this.#addToSection(line);
    else {
      this.#open = undefined;
      this.#leftovers.push(line);
    }
  }

  #answer(topic: Topic, line: Line, source: string): void {
    if (topic.kind === "section") this.#addToSection(topic.tag ? { ...line, tag: topic.tag } : line);
    else if (topic.kind === "field") this.#give(topic.field, line.text, source);
    else this.#name(topic.kind === "name" ? "given" : "inTitle", nameIn(line.text), source);
  }

  #give(field: Field, text: string, source: string): void {
    const isLeftEmpty = isBlank(text) && field.codec.read([text]) === undefined;
    if (!isLeftEmpty && !this.#answers.give(field, text, source)) this.#leftovers.push(plainLine(source));
  }

  #name(slot: "given" | "inTitle", name: string, source: string): void {
    const earlier = this.#names[slot];
    if (name && !earlier) this.#names[slot] = name;
    else if (name && name !== earlier) this.#warn("repeated", { text: source });
    if (earlier || (slot === "inTitle" && this.#names.given)) this.#leftovers.push(plainLine(source));
  }

  #addToSection(entry: Entry): void {
    if (!this.#open) return;
    const { section } = this.#open;
    if (!entry.tag && entry.marker !== "caption") this.#open.first ??= entry;
    if (section.list) append(this.#entries, section, entry);
    else if (section.secret && section.prose) this.#answers.write(section.prose, shown(entry));
    else this.#leftovers.push(entry);
    if (section.fields && /\d/.test(entry.text)) this.#warn("unreadValue", { text: entry.text });
  }
}

function shown({ text, marker }: Line): string {
  return marker === "bullet" ? `• ${text}` : text;
}

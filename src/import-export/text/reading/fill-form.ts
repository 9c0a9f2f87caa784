/** Fills in a form from what a person wrote, line by line. */
import type { Entry, Field, Form, Section } from "../forms/form.ts";
import { partOf, type Line } from "../pieces.ts";
import { afterSeparator, hasWords, isBlank } from "../tidy.ts";
import { Findings, type Filled } from "./findings.ts";
import {
  belongsToEntry,
  endsList,
  endsSecret,
  hasOwnLabel,
  isChatter,
  mayFollowSecret,
  nameIn,
  type OpenSection,
} from "./layout.ts";
import { isListed, standsOut, type Page } from "./lines.ts";
import { holdsRow, joinRatings } from "./ratings.ts";
import { mayHeadSecret, secretLabelOf } from "./secrets.ts";
import { statementsOf, type Context, type Statement } from "./statements.ts";
import { vocabularyOf, type Topic } from "./topics.ts";

export function fillForm(form: Form, lines: Page): Filled {
  const vocabulary = vocabularyOf(form);
  const dashIsMinus = lines.some(({ text }) => hasGluedPlus(text));
  const findings = new Findings(form);
  const filler = new Filler(form, { ...vocabulary, dashIsMinus }, findings);
  for (const line of joinRatings(lines, vocabulary.numbers)) filler.take(line);
  return findings.finish(lines.flatMap(({ links = [] }) => links));
}

/** As in "Харизма+1", and not in "2d6+Смекалка+1". */
function hasGluedPlus(text: string): boolean {
  return /\+\d/.test(text) && /\p{L}\+\d/u.test(text.replace(/\d[dдк]6\S*/giu, ""));
}

/** Decides what each line belongs to. */
class Filler {
  readonly #form: Form;
  readonly #context: Context;
  readonly #findings: Findings;
  /** The section that unlabelled lines belong to. */
  #open: OpenSection | undefined;
  /** A label whose value is to come on the next line. */
  #waiting: { topic: Topic; source: string } | undefined;
  /** Unlabelled lines carry on the likes of "Биография:". */
  #isInAside = false;

  constructor(form: Form, context: Context, findings: Findings) {
    this.#form = form;
    this.#context = context;
    this.#findings = findings;
  }

  take(line: Line): void {
    if (line.role) return this.#takeAsTold(line);
    if (this.#opensSecret(line)) return;
    const { section, first } = this.#open ?? {};
    // A heading that the reader has supplied changes nothing in its own list, or in a secret.
    if (line.at < 0 && (section?.secret ?? section?.list?.roles.includes("move"))) return;
    const isRow = holdsRow(line.text, this.#context.numbers);
    if (section?.list && first && !isRow && belongsToEntry(line, section.list))
      return this.#addToSection(line);
    const isInProse = this.#findings.hasBody && !section?.fields && !this.#waiting && !isRow;
    const statements = statementsOf(line, this.#context, isInProse);
    if (this.#open?.section.secret && !endsSecret(line, statements[0] ?? {}, this.#open))
      return this.#addToSection(line);
    if (section?.secret && first?.marker !== "inline" && !line.gap && !standsOut(line))
      this.#findings.doubtSecretEnd(line);

    for (const statement of statements) {
      const { topic, ratings, text, source } = statement;
      if (topic?.kind !== "title" && (topic || ratings)) this.#findings.startBody();
      if (ratings) this.#rate(statement, partOf(line, source));
      else if (topic) this.#announce(topic, statement, line);
      else this.#continue(statements.length === 1 ? line : partOf(line, text));
    }
  }

  #takeAsTold(line: Line): void {
    const { role } = line;
    // A picture on a line of its own is part of the secret above it, and so are words struck out.
    if (
      role === "notes" &&
      this.#open?.section.secret &&
      (line.isStruck === true || line.text.startsWith("http"))
    )
      return this.#addToSection(line);
    const [{ topic, text: value = "" } = {}] = statementsOf(line, this.#context, true);
    const section = this.#form.sections.find(({ list }) => role && list?.roles.includes(role));
    // A label that came with the piece named its old role.
    const isRelabelled =
      topic && value && (topic.kind === "name" || (topic.kind === "section" && !topic.section.secret));
    const entry = isRelabelled
      ? { ...line, text: line.text.slice(line.text.indexOf(value)), lead: "" }
      : line;
    this.#waiting = undefined;
    if (role === "name") this.#findings.name("told", entry);
    else if (role === "gmNotes")
      this.#findings.keepSecret(line, afterSeparator(line.text.slice(secretLabelOf(line)?.length)));
    else if (role === "nothing") this.#findings.note(line, role);
    else if (!section) this.#findings.leave(line, { isSure: !line.isStruck });
    else {
      this.#findings.addEntry(section, entry);
      if (role === "move" && this.#open?.section !== section)
        this.#open = { section, heading: { ...partOf(line, ""), at: -1 }, first: line };
    }
  }

  /** The rest of a secret's line is secret, whatever labels it has. */
  #opensSecret(line: Line): boolean {
    const label = secretLabelOf(line);
    if (!label && !mayHeadSecret(line.text)) return false;
    const text = afterSeparator(line.text.slice(label?.length));
    this.#findings.startBody();
    this.#waiting = undefined;
    this.#open = { section: this.#context.secrets, heading: line };
    if (!label) this.#findings.keepSecret({ ...line, isHidden: true });
    else if (text) this.#addToSection(partOf(line, text, "inline"));
    else this.#findings.note(line, "heading");
    return true;
  }

  #rate({ ratings = [], text }: Statement, line: Line): void {
    this.#waiting = undefined;
    this.#isInAside = false;
    if (!this.#open?.section.fields) this.#open = undefined;
    this.#findings.rate(ratings, text, line);
  }

  #announce(topic: Topic, { text, source }: Statement, line: Line): void {
    this.#waiting = undefined;
    this.#isInAside = topic.kind === "aside";
    const isOpen = topic.kind === "section" && this.#open?.section === topic.section;
    if (topic.kind !== "section")
      this.#open = this.#open?.section.fields && !this.#isInAside ? this.#open : undefined;
    else if (!isOpen || !topic.tag)
      this.#open = { section: topic.section, heading: line, implied: Boolean(topic.tag) };

    if (topic.kind === "aside") this.#findings.leave(partOf(line, source), { isSure: true });
    else if (text) this.#answer(topic, partOf(line, text, "inline"), source);
    else {
      // "Ходы (выбери два)" says more than a heading does.
      if (/\((?:выбер|choose|pick)/i.test(source)) this.#findings.leave(partOf(line, source));
      else this.#findings.note(partOf(line, source), "heading");
      if (topic.kind !== "title") this.#waiting = { topic, source };
    }
  }

  #continue(line: Line): void {
    const [waiting, open] = [this.#waiting, this.#open];
    this.#waiting = undefined;
    const ends = open && endsList(line, open);
    // A slot that was left empty does not take the next heading or label for its value.
    const isOwn = line.marker.startsWith("heading") || /^[^:]{1,30}:/.test(line.text);
    const takesLine = waiting?.topic.kind === "section" && !waiting.topic.tag;
    if (waiting && (takesLine || !(isOwn || (ends && line.marker !== "none"))))
      return this.#answer(waiting.topic, line, `${waiting.source} ${line.text}`);

    const { recognises } = open?.section.list ?? {};
    const isForeign =
      open?.first &&
      recognises &&
      !recognises(line.text) &&
      /: \S/.test(line.text) &&
      hasOwnLabel(line, open.first);
    if (isForeign && (open.section.list?.roles.length === 1 || open.first?.marker === "inline"))
      return this.#findings.leave(line);
    if (open && !ends && !open.section.fields) return this.#addToSection(line);
    if (ends) this.#open = undefined;
    this.#place(line, ends && open.implied ? open.section : undefined);
  }

  /** A line that no label or heading accounts for. `above` is the list of the labelled entry over it. */
  #place(line: Line, above: Section | undefined): void {
    const isPhrase = !line.gap && !standsOut(line) && /^\p{Lu}[^:.\d]{2,80}$/u.test(line.text);
    const known = this.#form.sections.find(({ list }) => list?.isTypical?.(line.text));
    if (known) this.#findings.addEntry(known, { ...line, isGuess: true });
    else if (above?.list?.roles.includes("aspect") && isPhrase && !isChatter(line)) {
      this.#findings.addEntry(above, { ...line, isGuess: true });
      this.#open = { section: above, heading: line, implied: true };
    } else if (this.#open?.section.fields && /\d/.test(line.text)) this.#findings.leaveUnread(line);
    else {
      if (standsOut(line) && !isListed(line)) this.#isInAside = false;
      this.#findings.leave(line, { isSure: this.#isInAside });
    }
  }

  #answer(topic: Topic, line: Line, source: string): void {
    if (topic.kind === "section") this.#addToSection(topic.tag ? { ...line, tag: topic.tag } : line);
    else if (topic.kind === "field") this.#give(topic.field, line, source);
    else if (hasWords(nameIn(line.text)))
      this.#findings.name(topic.kind === "name" ? "given" : "inTitle", line, source);
  }

  #give(field: Field, line: Line, source: string): void {
    const whole = line.marker === "inline" ? partOf(line, source) : line;
    if (isBlank(line.text) && field.codec.read([line.text]) === undefined)
      this.#findings.note(whole, "field");
    else this.#findings.give(field, line.text, whole, source);
  }

  #addToSection(entry: Entry): void {
    if (!this.#open) return;
    const { section, heading, first } = this.#open;
    if (!entry.tag && entry.marker !== "caption") this.#open.first ??= entry;
    // The entries shared their heading's line, so this line may be the last of them run over.
    const isGuess =
      first?.marker === "inline" && entry.marker === "none" && !entry.tag && !section.list?.recognises;
    if (section.list) this.#findings.addEntry(section, { ...entry, isGuess, isLoose: heading.at < 0 });
    else if (section.secret) this.#findings.keepSecret({ ...entry, isHidden: mayFollowSecret(entry, first) });
    else if (section.fields) this.#place(entry, undefined);
    else this.#findings.leave(entry, { isSure: true });
  }
}

export const FORMATS = ["bbcode", "markdown", "text"] as const;
export type Format = (typeof FORMATS)[number];

export function isFormat(word: unknown): word is Format {
  return FORMATS.includes(word as Format);
}

/** `more` carries on the block before it, on a new line. A `detail` belongs to the `item` above it. */
export type Role = "title" | "signature" | "heading" | "line" | "item" | "detail" | "quote" | "more";

/** Text after an optional label, which is set in bold. */
export interface Run {
  label?: string;
  text: string;
  strong?: boolean;
  /** The field that it shows. */
  path?: string;
}

export interface Block {
  /** Only a log has these two. `speech` is a line set apart, and a `spoiler` holds all that follows it. */
  role: Role | "speech" | "spoiler";
  runs: Run[];
}

/** Something to be posted on a forum, in no format yet. */
export type Post = Block[];

export const BETWEEN_RUNS = " · ";

export function block(role: Block["role"], text: string, label?: string): Block {
  return { role, runs: [label ? { label, text } : { text }] };
}

type Around = readonly [before: string, after: string];

export interface Syntax {
  /** A line is known by what stands around it. `line` has nothing there, and so comes last. */
  roles: Record<Role, Around>;
  bold: Around;
  /** Around a run of quoted lines, where each of them has no mark of its own. */
  quotation?: Around;
  spoiler: (title: string) => Around;
  /** What keeps the next line from being joined to this one. */
  lineEnd: string;
  escape: (text: string) => string;
  unescape: (text: string) => string;
}

/** Forums agree on no way to escape a tag, but none takes "[" and this invisible character for the start of one. */
const WORD_JOINER = "\u2060";

const same = (text: string): string => text;

export const SYNTAXES: Record<Format, Syntax> = {
  // Only the tags that every forum has, with the same meaning. [size=18] is huge on some and tiny on others.
  bbcode: {
    roles: {
      title: ["[b][u]", "[/u][/b]"],
      signature: ["[i]", "[/i]"],
      heading: ["[u][b]", "[/b][/u]"],
      item: ["• ", ""],
      detail: ["    ◦ ", ""],
      more: ["    ↳ ", ""],
      quote: ["", ""],
      line: ["", ""],
    },
    bold: ["[b]", "[/b]"],
    quotation: ["[quote]", "[/quote]"],
    spoiler: (title) => [`[spoiler="${title}"]`, "[/spoiler]"],
    lineEnd: "",
    escape: (text) => text.replace(/\[(?=[a-z*/#])/gi, `[${WORD_JOINER}`),
    unescape: (text) => text.replaceAll(`[${WORD_JOINER}`, "["),
  },
  markdown: {
    roles: {
      title: ["# ", ""],
      signature: ["_", "_"],
      heading: ["## ", ""],
      item: ["- ", ""],
      detail: ["  * ", ""],
      more: ["    ↳ ", ""],
      quote: ["> ", ""],
      line: ["", ""],
    },
    bold: ["**", "**"],
    spoiler: (title) => [`<details><summary>${title}</summary>\n\n`, "\n\n</details>"],
    lineEnd: "  ",
    escape: (text) => text.replace(/[\\`*_[\]<>#|~&]|^[-+=](?!\d)|(?<=^\d{1,9})[.)](?= |$)/g, "\\$&"),
    unescape: (text) => text.replace(/\\([!-~])/g, "$1"),
  },
  text: {
    roles: {
      title: ["=== ", " ==="],
      signature: ["~ ", " ~"],
      heading: ["--- ", " ---"],
      item: ["• ", ""],
      detail: ["    ◦ ", ""],
      more: ["    ↳ ", ""],
      quote: ["> ", ""],
      line: ["", ""],
    },
    bold: ["", ""],
    spoiler: (title) => [`--- ${title} ---\n`, ""],
    lineEnd: "",
    escape: same,
    unescape: same,
  },
};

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

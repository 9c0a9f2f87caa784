import { BETWEEN_RUNS, SYNTAXES, type Block, type Format, type Post, type Syntax } from "./post.ts";

const OPENS_PARAGRAPH: readonly Block["role"][] = ["title", "heading", "speech"];

export function writePost(post: Post, format: Format): string {
  const syntax = SYNTAXES[format];
  const folded = post.findIndex(({ role }) => role === "spoiler");
  if (folded >= 0) {
    const [open, close] = syntax.spoiler(post[folded]?.runs[0]?.text ?? "");
    return `${writePost(post.slice(0, folded), format)}\n\n${open}${writePost(post.slice(folded + 1), format)}${close}`;
  }
  const blocks = post.flatMap(lineByLine);
  const lines = blocks.map((current, index) => {
    const [previous, next] = [blocks[index - 1]?.role, blocks[index + 1]?.role];
    const [before, after] =
      syntax.roles[current.role === "speech" || current.role === "spoiler" ? "line" : current.role];
    const [open, close] = (current.role === "quote" && syntax.quotation) || ["", ""];
    const text = `${before}${writeRuns(current, syntax)}${after}`;
    const line = `${previous === "quote" ? "" : open}${text}${next === "quote" ? "" : close}`;
    if (!next) return line;
    // In Markdown, a line straight after a list or a quotation would become part of it.
    const endsParagraph =
      OPENS_PARAGRAPH.includes(next) ||
      current.role === "signature" ||
      (next === "line" && ["item", "detail", "quote"].includes(current.role));
    const runsOn = next === "more" || (next === current.role && (next === "line" || next === "quote"));
    return `${line}${endsParagraph ? "\n" : runsOn ? syntax.lineEnd : ""}`;
  });
  return lines.join("\n");
}

/** Only the last run of a block may have several lines. */
function lineByLine({ role, runs }: Block): Block[] {
  const last = runs.at(-1);
  const [text = "", ...others] = last?.text.split(/\r\n?|\n/) ?? [];
  return [
    { role, runs: [...runs.slice(0, -1), { ...last, text }] },
    ...others.map((line): Block => ({ role: "more", runs: [{ text: line }] })),
  ];
}

function writeRuns({ runs }: Block, { bold, escape }: Syntax): string {
  const inBold = (text: string): string => `${bold[0]}${text}${bold[1]}`;
  return runs
    .map(({ label, text }) =>
      label ? `${inBold(`${escape(label)}:`)} ${escape(text)}`.trimEnd() : escape(text),
    )
    .map((run, index) => (runs[index]?.strong ? inBold(run) : run))
    .join(BETWEEN_RUNS);
}

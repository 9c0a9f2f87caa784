import { SYNTAXES, type Role, type Syntax } from "./post.ts";

/** A block of a post that has been read back. Its labels are still part of its text. */
export interface PostLine {
  role: Role;
  text: string;
}

/** The reverse of `writePost`, for a post that opens with a title and a signature. Anything else gives null. */
export function readPost(source: string): PostLine[] | null {
  const lines = source
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  const [first = "", second = ""] = lines;
  const syntax = Object.values(SYNTAXES).find(
    ({ roles }) => inside(first, roles.title) !== undefined && inside(second, roles.signature) !== undefined,
  );
  return syntax ? readLines(lines, syntax) : null;
}

function readLines(lines: string[], syntax: Syntax): PostLine[] {
  const post: PostLine[] = [];
  const [open, close] = syntax.quotation ?? [];
  let quoting = false;
  for (const line of lines) {
    quoting ||= open !== undefined && line.startsWith(open);
    const { role, text } = quoting ? { role: "quote" as const, text: line } : roleOf(line, syntax);
    const tags = [...syntax.bold, ...(syntax.quotation ?? [])];
    const plain = syntax.unescape(tags.reduce(withoutTag, text));
    const last = post.at(-1);
    if (role === "more" && last) last.text += `\n${plain}`;
    else post.push({ role, text: plain });
    if (close && line.endsWith(close)) quoting = false;
  }
  return post;
}

/** The text `*` in bold is `**\***`: its own asterisk is not part of a tag. */
function withoutTag(text: string, tag: string): string {
  if (tag !== "**") return text.replaceAll(tag, "");
  return text.replace(/(\\.)|\*\*/g, "$1");
}

function roleOf(line: string, { roles }: Syntax): PostLine {
  for (const role of Object.keys(roles) as Role[]) {
    const text = roles[role][0] ? inside(line, roles[role]) : undefined;
    if (text !== undefined) return { role, text };
  }
  return { role: "line", text: line };
}

function inside(line: string, [before, after]: readonly [string, string]): string | undefined {
  const opening = before.trimStart();
  if (line === opening.trim()) return "";
  if (!line.startsWith(opening) || !line.endsWith(after)) return undefined;
  return line.slice(opening.length, line.length - after.length);
}

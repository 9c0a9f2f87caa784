import { single } from "../../import-export/text/forms/codecs.ts";
import type { Codec } from "../../import-export/text/forms/form.ts";
import { isBlank } from "../../import-export/text/tidy.ts";
import { MOST_BOXES, STRESS_BOXES } from "../rules/tracks.ts";

/** `values` are those of the boxes that the table plays with. They are written, and never stored. */
type Marks = Record<`box${number}`, boolean> & { values?: readonly number[] };

const BOX =
  /[☐☒☑□■○●◯❏⬜]|[[【(][^[\]【】()]{0,5}[\]】)]|(?<!\p{L})[OoОо0XxХх](?!\p{L})|(?<!\p{L})[OXО](?=[OXО]{1,9}(?!\p{L}))|(?<=[OXО])[OXО](?!\p{Ll})/gu;
/** Words in brackets after the boxes: "(4 rats)", or the boxes' values. */
const REMARK = /(?<=\S) ?\((?=[^()]*(?:\p{L}{2}|,|=))[^()]*\)$/u;
const MARKED = /[☒☑■●xх×✓✔]/i;

export function stressOf(marked: readonly boolean[]): Marks {
  return Object.fromEntries(
    Array.from({ length: MOST_BOXES }, (_, index) => [`box${index + 1}`, marked[index] ?? false]),
  );
}

function write({ values = STRESS_BOXES, ...marks }: Marks): string {
  const marked = Array.from({ length: MOST_BOXES }, (_, index) => marks[`box${index + 1}`] === true);
  const shown = marked.slice(0, Math.max(values.length, marked.lastIndexOf(true) + 1));
  const boxes = shown.map((isMarked) => (isMarked ? "☒" : "☐")).join(" ") || "—";
  return values.every((value, index) => value === index + 1) ? boxes : `${boxes} (= ${values.join(", ")})`;
}

/** Whether each of the boxes that are drawn is marked. A bare "2" could be a box, a number of boxes, or damage. */
export function boxesIn(typed: string): boolean[] | undefined {
  const text = typed.replace(REMARK, "");
  if (/^(?:0(?: ?\/ ?\d+)?|1\D{1,3}2\D{1,3}3)$/.test(text) && !MARKED.test(text))
    return STRESS_BOXES.map(() => false);
  const count = /^(\d) (?:ячейк[аи]|ячеек|box(?:es)?)$/i.exec(text)?.[1];
  if (count) return Array<boolean>(Number(count)).fill(false);
  const boxes = text.match(BOX) ?? [];
  // A box may have its number beside it.
  const rest = text.replace(BOX, "").replace(boxes.length > 1 ? /\d/g : "", "");
  return boxes.length <= MOST_BOXES && isBlank(rest) ? boxes.map((box) => MARKED.test(box)) : undefined;
}

function read(typed: string): Marks | undefined {
  const boxes = boxesIn(typed);
  return boxes && stressOf(boxes);
}

export const stress: Codec<Marks> = {
  ...single(stressOf([]), write, read),
  saysMore: (typed) => /\p{L}{2}/u.test(REMARK.exec(typed)?.[0] ?? ""),
};

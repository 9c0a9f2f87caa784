import { single } from "../../import-export/text/forms/codecs.ts";
import type { Codec } from "../../import-export/text/forms/form.ts";
import { isBlank } from "../../import-export/text/tidy.ts";
import { MOST_BOXES, STRESS_BOXES } from "../rules/tracks.ts";

type Marks = Record<string, boolean>;

const BOX = /[☐☒☑□■○●]|[[【(][^[\]【】()]{0,5}[\]】)]/g;
const MARKED = /[☒☑■●xх×✓✔]/i;

export function stressOf(marked: readonly boolean[]): Marks {
  return Object.fromEntries(
    Array.from({ length: MOST_BOXES }, (_, index) => [`box${index + 1}`, marked[index] ?? false]),
  );
}

function write(marks: Marks): string {
  const marked = Array.from({ length: MOST_BOXES }, (_, index) => marks[`box${index + 1}`] === true);
  const shown = marked.slice(0, Math.max(STRESS_BOXES.length, marked.lastIndexOf(true) + 1));
  return shown.map((isMarked) => (isMarked ? "☒" : "☐")).join(" ");
}

/** A bare "2" is not read: it could be a box, a number of boxes, or an amount of damage. */
function read(typed: string): Marks | undefined {
  const boxes = typed.match(BOX) ?? [];
  if (boxes.length > MOST_BOXES) return undefined;
  if (boxes.length > 0 && isBlank(typed.replace(BOX, "")))
    return stressOf(boxes.map((box) => MARKED.test(box)));
  const isClear = isBlank(typed) || /^(?:0(?: ?\/ ?\d+)?|1\D{1,3}2\D{1,3}3|3 (?:ячейки|boxes))$/i.test(typed);
  return isClear ? stressOf([]) : undefined;
}

export const stress: Codec<Marks> = single(stressOf([]), write, read);

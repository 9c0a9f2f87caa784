import type { Values } from "../../import-export/text/forms/form.ts";
import { afterSeparator, capitalised, trimEnd } from "../../import-export/text/tidy.ts";
import { wordPattern } from "../../lib/words.ts";
import type { Option } from "../rules/move.ts";
import { BANDS, type Band } from "../rules/terms.ts";
import { findEffects, sizeOf } from "./move-wording.ts";

const DASH = "[\\p{Pd}−]";
const ON = "(?:(?:на|при(?: результате)?|если выпало|on(?: an?)?) )?";
const BAND_WORDS: [Band[], string][] = [
  [["success"], `${ON}10(?: ?\\+| (?:и|или) (?:выше|больше|более)| or (?:more|higher))`],
  [["partial"], `${ON}7 ?(?:${DASH}|\\.\\.) ?9(?!\\d)|при частичном успехе|частичный успех:`],
  [
    ["miss"],
    `${ON}6(?: ?${DASH}(?! ?\\d)| (?:и|или) (?:ниже|меньше|менее)| or (?:less|lower))|${ON}2${DASH}6(?!\\d)|при провале|в случае провала|on a (?:miss|failure)|провал:|miss:`,
  ],
  [["success", "partial"], `${ON}7 ?\\+|on a hit`],
  [["success"], "при успехе|on a success|успех:|success:"],
];
const BAND = new RegExp(
  `(?<![\\p{L}\\d]|[dдк] )(?:${BAND_WORDS.map(([, words]) => `(${words})`).join("|")})`,
  "giu",
);
const OPENING_BAND = new RegExp(`^${BAND.source}`, "iu");
const PICK = wordPattern("(?:выбер~|выбир~|choose|pick)(?: (\\d|одн?~|два|две|три|one|two|three))?");
/** Opens a line that is a choice. */
export const CHOICE = "• ";

interface Passage {
  bands: Band[];
  text: string;
  choices: string[];
}

export function firstBandAt(text: string): number {
  return text.search(BAND);
}

export function opensWithBand(text: string): boolean {
  return OPENING_BAND.test(text);
}

/** Reads the text of a move from its first band on. `shared` are choices that were listed before any band. */
export function readOutcomes(text: string, shared: string[], doubt: (sentence: string) => void): Values {
  const passages = passagesOf(text);
  const optionOf = (words: string): Option => {
    const { effects, unsure } = findEffects(words);
    if (unsure) doubt(unsure);
    return { text: words, effects };
  };
  // The rulebook's own fight lists the choices of 7–9 after its last band.
  const spare =
    [shared, ...passages.map(({ choices }) => choices).reverse()].find((choices) => choices.length > 0) ?? [];
  const isLent = passages.some(({ text: words, choices }) => PICK.test(words) && choices.length === 0);

  const values: Values = {};
  for (const band of BANDS) {
    const own = passages.filter(({ bands }) => bands.includes(band));
    const words = own
      .map((passage) => passage.text)
      .filter(Boolean)
      .join(" ");
    const listed = own.flatMap(({ choices }) =>
      choices === spare && isLent && !PICK.test(words) ? [] : choices,
    );
    const pick = PICK.exec(words);
    const choices = pick ? (listed.length > 0 ? listed : spare) : [];
    const whole = [words, ...(pick ? [] : listed.map((line) => CHOICE + line))].filter(Boolean).join("\n");
    Object.assign(values, {
      [`outcomes.${band}.text`]: capitalised(whole),
      [`outcomes.${band}.effects`]: optionOf(whole).effects,
      [`outcomes.${band}.picks`]: choices.length > 0 ? sizeOf(pick?.[1] ?? "") : 0,
      [`outcomes.${band}.options`]: choices.map((choice) => optionOf(capitalised(choice))),
    });
  }
  return values;
}

export function picksChoices(text: string): boolean {
  return PICK.test(text);
}

/** With no band in it, the whole text is what always happens. */
function passagesOf(text: string): Passage[] {
  const marks = [...text.matchAll(BAND)];
  if (marks.length === 0) return [passageOf(["success"], text)];
  return marks.map((mark, index) => {
    const [bands = []] = BAND_WORDS.find((_, group) => mark[group + 1] !== undefined) ?? [];
    return passageOf(bands, text.slice(mark.index + mark[0].length, marks[index + 1]?.index));
  });
}

function passageOf(bands: Band[], text: string): Passage {
  const lines = text.split("\n").filter((line) => line.trim() !== "" && line !== CHOICE);
  const pickLine = lines.findIndex((line) => PICK.test(line) && line.trimEnd().endsWith(":"));
  const hasBullets = lines.some((line) => line.startsWith(CHOICE));
  const isChoice = (line: string, index: number): boolean =>
    hasBullets ? line.startsWith(CHOICE) : pickLine >= 0 && index > pickLine;
  const words = trimEnd(
    afterSeparator(lines.filter((line, index) => !isChoice(line, index)).join(" ")),
    " ,;",
  );
  const choices = lines.filter(isChoice).map((line) => line.replace(CHOICE, ""));

  // "выбери одно: это; или то"
  const colon = choices.length === 0 && PICK.test(words) ? words.indexOf(": ", words.search(PICK)) : -1;
  const inline = colon < 0 ? [] : words.slice(colon + 2).split(/; (?:или |or )?|,? (?:или|либо|or) /iu);
  const tidy = (choice: string): string => trimEnd(choice, " ,;.");
  if (inline.length > 1) return { bands, text: words.slice(0, colon + 1), choices: inline.map(tidy) };
  return { bands, text: words, choices: choices.map(tidy) };
}

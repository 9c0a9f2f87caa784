import { STARTING_APPROACHES } from "../../src/fate/rules/creation.ts";
import { fateDialect } from "../../src/fate/import-export/dialect.ts";
import { mafiaDialect } from "../../src/mafia/import-export/dialect.ts";
import { readInput } from "../../src/import-export/text/read-input.ts";
import { LIMITS, Unreadable } from "../../src/import-export/text/remarks.ts";

const FATE = "Name: Mara\nHigh concept: Thief\nSneaky +3\n";
const MAFIA = "Name: Sal\nMight +1, Wits +2\n";

/** Each is an opening and a piece to repeat: ordinary text, and then what makes careless parsers quadratic. */
export const AWKWARD_TEXTS: Record<string, [opening: string, piece: string]> = {
  "a long biography": [`${FATE}Biography\n`, "Родилась на барже, выросла в порту и с тех пор живёт сама.\n"],
  "one long word": [FATE, "a"],
  "spaces and tabs": [`${FATE}x`, " \t"],
  "empty lines": [FATE, " \n"],
  "unclosed BBCode": [FATE, "[b [url=["],
  "unclosed HTML": [FATE, "<a <b x<!"],
  "nested HTML": [FATE, "<div><b>x"],
  "unclosed Markdown": [FATE, "**a _b [c]( `"],
  "unclosed quotes": [`${FATE}Aspects: `, "«a (b, "],
  punctuation: [`${FATE}Trouble: a`, ".-,;"],
  "names with no numbers": [FATE, "Sneaky, "],
  "numbers with no names": [FATE, "+1 "],
  labels: [FATE, "Trouble: a; "],
  aspects: [`${FATE}Aspects\n`, "- An aspect\n"],
  stunts: [`${FATE}Stunts\n`, "Step: I get +2 when I attack.\n"],
  "one long stunt": [`${FATE}Stunts\nStep: `, "I am a, because I can once per “x "],
  moves: [`${MAFIA}Moves\n`, "Risk\nWhen you dare, roll 2d6+Wits. 10+: take 1 buck.\n"],
  "one long move": [`${MAFIA}Moves\nRisk\nWhen you dare, roll 2d6+Wits. `, "7-9: choose one: take 1 heat "],
  "one move's choices": [
    `${MAFIA}Moves\nRisk\nWhen you dare, roll 2d6+Wits.\n`,
    "7-9: choose one\n- take 1 heat\n",
  ],
};

export function awkwardText(kind: string, bytes: number): string {
  const [opening = "", piece = " "] = AWKWARD_TEXTS[kind] ?? [];
  return `${opening}${piece.repeat((bytes - opening.length - 1) / Buffer.byteLength(piece))}x`;
}

export interface ImportTiming {
  kind: string;
  /** For each size. Reading is linear if they grow as the sizes do. */
  milliseconds: number[];
}

export function benchmarkImport(sizes = [LIMITS.bytes / 8, LIMITS.bytes]): ImportTiming[] {
  const dialects = [fateDialect(() => STARTING_APPROACHES), mafiaDialect];
  const time = (text: string): number => {
    const start = performance.now();
    try {
      readInput(text, dialects);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
    return Math.round(performance.now() - start);
  };
  return Object.keys(AWKWARD_TEXTS).map((kind) => ({
    kind,
    milliseconds: sizes.map((size) => time(awkwardText(kind, size))),
  }));
}

import { analyse } from "chardet";
import { LIMITS, Unreadable } from "./remarks.ts";
import { trimEnd } from "./tidy.ts";

/** The first bytes of ZIP (so also DOCX and ODT), DOC, PDF, RTF, PNG, JPEG, GIF and WebP files. */
const NOT_TEXT = [
  "PK\x03\x04",
  "\xD0\xCF\x11\xE0",
  "%PDF",
  "{\\rtf",
  "\x89PNG",
  "\xFF\xD8\xFF",
  "GIF8",
  "RIFF",
];
/** Those that English and Russian are saved in. A short text may look more like Greek or Japanese. */
const ENCODINGS = /^(?:UTF-8|UTF-16.E|windows-125[12]|KOI8-R|ISO-8859-1)$/;
const VALID = 80;
const SAMPLE_BYTES = 64 * 1024;

export function requireSize(bytes: number): void {
  if (bytes > LIMITS.bytes) throw new Unreadable("tooLarge");
}

export function requireTextSize(text: string): void {
  requireSize(text.length);
  requireSize(new TextEncoder().encode(text).length);
}

export function decodeFile(bytes: Uint8Array): string {
  requireSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (NOT_TEXT.some((signature) => start.startsWith(signature))) throw new Unreadable("notText");
  const matches = analyse(bytes.subarray(0, SAMPLE_BYTES)).filter(({ name }) => ENCODINGS.test(name));
  // English with a few bullets scores higher as Latin-1, though valid UTF-8 is never chance.
  const encoding =
    matches.find(({ name, confidence }) => name === "UTF-8" && confidence >= VALID) ?? matches[0];
  const text = new TextDecoder(encoding?.name).decode(bytes);
  // A stray zero byte, or padding at the end, does not make a file binary.
  const sample = trimEnd(text, "\0").slice(0, 4000);
  if ((sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > sample.length / 20) throw new Unreadable("notText");
  return text;
}

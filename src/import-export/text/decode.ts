import { Unreadable } from "./remarks.ts";
import { trimEnd } from "./tidy.ts";

export const MOST_BYTES = 2 * 1024 * 1024;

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

export function requireSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Unreadable("tooLarge");
}

export function requireTextSize(text: string): void {
  requireSize(text.length);
  requireSize(new TextEncoder().encode(text).length);
}

/** The text of a file in UTF-8, UTF-16, Windows-1251 or Windows-1252. */
export function decodeFile(bytes: Uint8Array): string {
  requireSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (NOT_TEXT.some((signature) => start.startsWith(signature))) throw new Unreadable("notText");
  const text = new TextDecoder(encodingOf(bytes, start)).decode(bytes);
  // A stray zero byte, or padding at the end, does not make a file binary.
  const sample = trimEnd(text, "\0").slice(0, 4000);
  if ((sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > sample.length / 20) throw new Unreadable("notText");
  return text;
}

function encodingOf(bytes: Uint8Array, start: string): string {
  if (start.startsWith("\xFF\xFE")) return "utf-16le";
  if (start.startsWith("\xFE\xFF")) return "utf-16be";
  return unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? "utf-8" : singleByteEncoding(bytes));
}

/** In UTF-16, every other byte of Latin or Cyrillic text is 0 or 4. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, 2000);
  const isHigh = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && byte <= 4).length > sample.length / 4;
  if (isHigh(1)) return "utf-16le";
  return isHigh(0) ? "utf-16be" : undefined;
}

/** One broken character does not turn a UTF-8 file into something else. */
function isUtf8(bytes: Uint8Array): boolean {
  let balance = 0;
  for (const character of new TextDecoder().decode(bytes)) {
    if (character > "\x7F") balance += character === "\uFFFD" ? -1 : 1;
  }
  return balance >= 0;
}

/** Russian letters come in runs, and the accented letters of a Western language one at a time. */
function singleByteEncoding(bytes: Uint8Array): string {
  const isLetter = (index: number): boolean => (bytes[index] ?? 0) >= 0xc0;
  const hasRun = bytes.some((_, index) => isLetter(index) && isLetter(index + 1) && isLetter(index + 2));
  return hasRun ? "windows-1251" : "windows-1252";
}

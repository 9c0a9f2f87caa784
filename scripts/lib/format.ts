import { format, type FormatConfig } from "oxfmt";
import { readJson } from "./files.ts";
import { fromRoot } from "./paths.ts";

/** The text as `npm run format` would leave it in this file. */
export async function formatted(file: string, text: string): Promise<string> {
  const { code, errors } = await format(file, text, readJson(fromRoot(".oxfmtrc.json")) as FormatConfig);
  if (errors[0]) throw new Error(`${file} cannot be formatted: ${errors[0].message}`);
  return code;
}

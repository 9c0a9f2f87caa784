import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { HostOptions } from "./host.ts";

export const USAGE =
  "npm start -- [--port N] [--generation 13|14] [--lang en|ru] [--empty] [--data DIR] [--system DIR_OR_ZIP]";

const PACKAGE = fileURLToPath(new URL("../../../release/fate-and-family.zip", import.meta.url));

/** One above Foundry's own, so that both can run at once. */
const DEFAULT_PORT = "30001";

export function optionsFromFlags(args: string[]): HostOptions {
  const ownLanguage = Intl.DateTimeFormat().resolvedOptions().locale.startsWith("ru") ? "ru" : "en";
  const { port, generation, lang, ...rest } = parseArgs({
    args,
    options: {
      port: { type: "string", default: DEFAULT_PORT },
      generation: { type: "string", default: "13" },
      lang: { type: "string", default: ownLanguage },
      empty: { type: "boolean", default: false },
      data: { type: "string" },
      system: { type: "string", default: PACKAGE },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port is a number up to 65535, not "${port}".`);
  if (generation !== "13" && generation !== "14")
    throw new Error(`--generation is 13 or 14, not "${generation}".`);
  if (lang !== "en" && lang !== "ru") throw new Error(`--lang is en or ru, not "${lang}".`);
  return { ...rest, lang, port: Number(port), generation: generation === "13" ? 13 : 14 };
}

import { gameOf, LANGUAGES, type Translated } from "../lib/games.ts";
import { type PackDeclaration, type PackFolder, SYSTEM_ID } from "../lib/manifest.ts";
import type { PackSource } from "./sources.ts";

const LANGUAGE_NAMES: Translated = { en: "English", ru: "на русском" };

/** The manifest's `packs`. Labels are plain text, because Foundry 13 does not translate them. */
export function packDeclarations(packs: PackSource[]): PackDeclaration[] {
  return packs.flatMap(({ name, game, type, label, gmOnly }) =>
    LANGUAGES.map((lang) => ({
      name: `${name}-${lang}`,
      label: label[lang],
      path: `packs/${name}-${lang}`,
      type,
      system: SYSTEM_ID,
      ownership: { PLAYER: gmOnly ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
      flags: { [SYSTEM_ID]: { game, lang } },
    })),
  );
}

/** The manifest's `packFolders`: one for each game in each language. */
export function packFolders(packs: PackSource[]): PackFolder[] {
  return [...new Set(packs.map(({ game }) => game))].flatMap((game) =>
    LANGUAGES.map((lang) => ({
      name: `${gameOf(game).name[lang]} (${LANGUAGE_NAMES[lang]})`,
      sorting: "a" as const,
      color: gameOf(game).colours.light,
      packs: packs.filter((pack) => pack.game === game).map(({ name }) => `${name}-${lang}`),
    })),
  );
}

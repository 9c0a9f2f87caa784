export const LANGUAGES = ["en", "ru"] as const;

export type Language = (typeof LANGUAGES)[number];
export type Translated = Record<Language, string>;

export interface Game {
  name: Translated;
  /** An icon's ground runs from `light` at its centre to `dark`, and its figure from `shine` down to `metal`. */
  colours: { light: string; dark: string; shine: string; metal: string };
  /** The path of the border of a 512 px icon. */
  frame: string;
}

const GAMES: Record<string, Game> = {
  fate: {
    name: { en: "Fate", ru: "Fate" },
    colours: { light: "#2f548f", dark: "#12233f", shine: "#fbf1d6", metal: "#ddb45c" },
    frame: "M56 24H456a32 32 0 0 0 32 32V456a32 32 0 0 0-32 32H56a32 32 0 0 0-32-32V56a32 32 0 0 0 32-32Z",
  },
  mafia: {
    name: { en: "Mafia", ru: "Мафия" },
    colours: { light: "#6d1a20", dark: "#170d0d", shine: "#f1e2bd", metal: "#bf9848" },
    frame: "M64 24H448V44h20V64h20V448H468v20H448v20H64V468H44V448H24V64H44V44H64Z",
  },
};

export function gameOf(id: string): Game {
  const game = GAMES[id];
  if (!game) throw new Error(`"${id}" is not one of the games in scripts/lib/games.ts`);
  return game;
}

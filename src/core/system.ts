export const SYSTEM_ID = "fate-and-family";
export const SOCKET = `system.${SYSTEM_ID}`;

export function systemPath(file: string): string {
  return `systems/${SYSTEM_ID}/${file}`;
}

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

export const GAMES = ["fate", "mafia"] as const;
export type GameId = (typeof GAMES)[number];

/** The actor type of each game's player characters. */
export const CHARACTER_TYPES = GAMES.map((id) => `${id}Character` as const);

/** The picture of a hotbar macro for an approach, a stat or the like. */
export function shortcutIcon(key: string): string {
  return systemPath(`icons/shortcuts/${key}.svg`);
}

export function typeIcon(type: string): string {
  return systemPath(`icons/types/${type}.svg`);
}

export const SYSTEM_ID = "fate-and-family";
export const SOCKET = `system.${SYSTEM_ID}`;

export function systemPath(file: string): string {
  return `systems/${SYSTEM_ID}/${file}`;
}

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

export type GameId = "fate" | "mafia";

/** The picture of a hotbar macro for an approach, a stat or the like. */
export function shortcutIcon(key: string): string {
  return systemPath(`icons/shortcuts/${key}.svg`);
}

export function typeIcon(type: string): string {
  return systemPath(`icons/types/${type}.svg`);
}

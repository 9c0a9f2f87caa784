import { readJson } from "../lib/files.ts";
import { gameOf } from "../lib/games.ts";
import { fromRoot } from "../lib/paths.ts";

const { icons } = readJson(fromRoot("node_modules/@iconify-json/game-icons/icons.json")) as {
  icons: Record<string, { body: string }>;
};

export function hasIcon(name: string): boolean {
  return Object.hasOwn(icons, name);
}

/** A framed square, for a portrait or an item. */
export function drawTile(game: string, name: string): string {
  const { colours, frame } = gameOf(game);
  return drawing(game, [
    `<rect width="512" height="512" fill="url(#ground)"/>`,
    `<path d="${frame}" fill="none" stroke="${colours.metal}" stroke-width="7" opacity=".75"/>`,
    figure(name, 0.7),
  ]);
}

/** A disc with a larger figure, which still reads in the corner of a token. */
export function drawBadge(game: string, name: string): string {
  const { metal } = gameOf(game).colours;
  return drawing(game, [
    `<circle cx="256" cy="256" r="246" fill="url(#ground)" stroke="${metal}" stroke-width="20"/>`,
    figure(name, 0.72),
  ]);
}

function figure(name: string, scale: number): string {
  const body = icons[name]?.body;
  if (!body) throw new Error(`game-icons has no icon named "${name}"`);
  const margin = Math.round(256 * (1 - scale));
  const painted = body.replaceAll("currentColor", "url(#figure)");
  return `<g transform="translate(${margin} ${margin}) scale(${scale})">${painted}</g>`;
}

/** The width and height are there for the canvas, which sizes a token's texture by them. */
function drawing(game: string, shapes: string[]): string {
  const { light, dark, shine, metal } = gameOf(game).colours;
  const stops = (from: string, to: string): string =>
    `<stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">`,
    `<radialGradient id="ground" cy=".42" r=".72">${stops(light, dark)}</radialGradient>`,
    `<linearGradient id="figure" x2="0" y2="512" gradientUnits="userSpaceOnUse">${stops(shine, metal)}</linearGradient>`,
    ...shapes,
    `</svg>\n`,
  ].join("");
}

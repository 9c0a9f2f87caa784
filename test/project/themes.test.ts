import { compileString } from "sass";
import { describe, expect, it } from "vitest";
import { fromRoot } from "../../scripts/lib/paths.ts";

// axe-core cannot judge text on a grained or patterned ground, so the palettes are measured here.

const TEXT = ["ink", "muted", "accent", "good", "mixed", "bad", "great"];

/** Role → [light, dark] */
function paletteOf(theme: string): Record<string, string[]> {
  const { css } = compileString(`@use "${theme}";`, { loadPaths: [fromRoot("styles/themes")] });
  const root = /^\.faf(-fate|-mafia)? \{[^}]+/m.exec(css)![0];
  const roles = [...root.matchAll(/--faf-([\w-]+): [^#\n]*(#\w{6})(?:, (#\w{6}))?/g)];
  return Object.fromEntries(roles.map(([, role, light, dark]) => [role, [light, dark ?? light]]));
}

function luminance(colour: string) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

describe.each(["neutral", "fate", "mafia"])("the %s theme", (theme) => {
  const palette = { ...paletteOf("neutral"), ...paletteOf(theme) };

  it.each(["light", "dark"])("has AA contrast when %s", (mode) => {
    const contrast = (...roles: string[]) => {
      const levels = roles.map((role) => luminance(palette[role]![mode === "dark" ? 1 : 0]!) + 0.05);
      return Math.max(...levels) / Math.min(...levels);
    };
    for (const ground of ["paper", "raised"]) {
      for (const role of TEXT) expect(contrast(role, ground), `${role} on ${ground}`).toBeGreaterThan(4.5);
      expect(contrast("edge", ground), `edge on ${ground}`).toBeGreaterThan(3);
    }
    for (const fill of TEXT.slice(2)) expect(contrast("on-accent", fill), `on ${fill}`).toBeGreaterThan(4.5);
    for (const role of ["band-ink", "band-metal"]) expect(contrast(role, "band"), role).toBeGreaterThan(4.5);
  });
});

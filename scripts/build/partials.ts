import type { Plugin } from "vite";
import { SYSTEM_ID } from "../lib/manifest.ts";
import { filesIn, fromRoot } from "../lib/paths.ts";

const MODULE_ID = "virtual:partials";
const RESOLVED_ID = `\0${MODULE_ID}`;
const PARTIAL = /^(?<area>[^/]+)\/parts\/(?<name>[^/]+)\.hbs$/;

/** Names each `<area>/parts/<name>.hbs` as `faf.<area>.<name>`, in the form that `loadTemplates` takes. */
export function partialsAmong(templates: string[]): Record<string, string> {
  return Object.fromEntries(
    templates
      .filter((file) => PARTIAL.test(file))
      .map((file) => [
        file.replace(PARTIAL, "faf.$<area>.$<name>"),
        `systems/${SYSTEM_ID}/templates/${file}`,
      ]),
  );
}

/** A browser cannot list a folder, so the bundle is given the list of partials as a module. */
export function partialsPlugin(): Plugin {
  return {
    name: "partials",
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : null),
    load(id) {
      if (id !== RESOLVED_ID) return null;
      this.addWatchFile(fromRoot("templates"));
      return `export default ${JSON.stringify(partialsAmong(filesIn(fromRoot("templates"))))};`;
    },
  };
}

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Handlebars from "handlebars";
import { DomUtils, parseDocument } from "htmlparser2";
import { ApplicationBase } from "./client/apps/application-base.ts";
import { CONFIG, configOf } from "./core/config.ts";
import { game } from "./core/game.ts";
import { installCore } from "./core/install.ts";
import { runtime } from "./core/runtime.ts";
import { registerCoreHelpers, templates } from "./core/templates.ts";
import { cleanHTML } from "./server/sanitize.ts";
import type { Data } from "./shared/data.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Each user's `localStorage`. */
export const clientSettings = new Map<string, string>();

const storage = {
  getItem: (key: string): string | null => clientSettings.get(`${game.userId} ${key}`) ?? null,
  setItem: (key: string, value: string): void => void clientSettings.set(`${game.userId} ${key}`, value),
};

/** A window that can be extended and opened, and is never drawn. */
class Application extends ApplicationBase {
  readonly render = (): Promise<this> => Promise.resolve(this);
  readonly bringToFront = (): void => undefined;
}

/** A file of the system as it is written, by its path in the package. */
export function readSystemFile(path: string): string {
  return readFileSync(ROOT + path, "utf8");
}

const compiled = new Map<string, Handlebars.TemplateDelegate>();

function templateAt(path: string): Handlebars.TemplateDelegate {
  const template =
    compiled.get(path) ??
    Handlebars.compile(readSystemFile(path.replace(`systems/${game.system.id}/`, "")), {
      preventIndent: true,
    });
  compiled.set(path, template);
  return template;
}

async function loadTemplates(paths: Record<string, string>): Promise<void> {
  for (const [id, path] of Object.entries(paths)) Handlebars.registerPartial(id, templateAt(path));
}

async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return templateAt(path)(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

/** Keeps secrets back, and makes no links. */
async function enrichHTML(html: string | null, { secrets = false } = {}): Promise<string> {
  const root = parseDocument(html ?? "");
  for (const section of secrets ? [] : DomUtils.getElementsByTagName("section", root)) {
    const classes = section.attribs.class?.split(" ") ?? [];
    if (classes.includes("secret") && !classes.includes("revealed")) DomUtils.removeElement(section);
  }
  return DomUtils.getOuterHTML(root, { encodeEntities: "utf8" });
}

const applications = {
  api: {
    ApplicationV2: Application,
    DocumentSheetV2: Application,
    DialogV2: Application,
    HandlebarsApplicationMixin: (base: unknown) => base,
  },
  apps: { DocumentSheetConfig: { registerSheet: () => undefined } },
  handlebars: { loadTemplates, renderTemplate },
  instances: new Map(),
  sheets: { ActorSheetV2: Application, ItemSheetV2: Application },
  sidebar: { apps: { ChatPopout: Application } },
  ux: { TextEditor: { implementation: { enrichHTML } } },
};

/** A system debounces its redrawing, and here there is nothing to redraw. */
const debounce = () => (): void => undefined;

function declaredByModels(): Data {
  const entries = Object.keys(CONFIG).filter((name) => "dataModels" in (CONFIG[name] as object));
  return Object.fromEntries(entries.map((name) => [name, configOf(name).dataModels]));
}

/** Sets Foundry's globals in Node, once, so that the system can be imported and its data models used without a page. */
export function installHeadlessFoundry(): void {
  if ("system" in game) return;
  const namespace = { applications, utils: { cleanHTML, debounce } };
  installCore({ generation: 13, lang: "en", storage, namespace });
  Object.assign(globalThis, { Handlebars });
  registerCoreHelpers();
  templates.render = renderTemplate;
  const system = { id: "headless", title: "", version: "0" };
  Object.assign(game, { system: Object.defineProperty(system, "documentTypes", { get: declaredByModels }) });
  runtime.documentsReady = true;
}

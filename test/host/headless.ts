import { CONFIG, configOf } from "./core/config.ts";
import { game } from "./core/game.ts";
import { installCore } from "./core/install.ts";
import { runtime } from "./core/runtime.ts";
import { type Data, messageOf } from "./shared/data.ts";
import type { Generation } from "./shared/protocol.ts";

export interface HeadlessFoundry {
  /** What is wrong with a document's data, dropped keys included, under the models now in `CONFIG`. */
  problemsOf: (documentName: string, data: Data) => string[];
}

function declaredByModels(): Data {
  const entries = Object.keys(CONFIG).filter((name) => "dataModels" in (CONFIG[name] as object));
  return Object.fromEntries(entries.map((name) => [name, configOf(name).dataModels]));
}

function problemsOf(documentName: string, data: Data): string[] {
  // `_key` belongs to a pack's source files, and never reaches Foundry.
  const stored = JSON.parse(
    JSON.stringify(data, (key, value: unknown) => (key === "_key" ? undefined : value)),
  ) as Data;
  try {
    new (configOf(documentName).documentClass)(stored);
  } catch (error) {
    runtime.errors.push(messageOf(error));
  }
  return runtime.errors.splice(0);
}

/** Sets Foundry's globals in Node, so that data models can be imported and used without a page or a server. */
export function installHeadlessFoundry(generation: Generation = 13): HeadlessFoundry {
  const stored = new Map<string, string>();
  const storage = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
  const Application = class {
    readonly options = {};
  };
  const api = { ApplicationV2: Application, DocumentSheetV2: Application, DialogV2: Application };
  const applications = {
    api: { ...api, HandlebarsApplicationMixin: (base: unknown) => base },
    sheets: { ActorSheetV2: Application, ItemSheetV2: Application },
  };
  installCore({ generation, lang: "en", storage, namespace: { applications } });
  game.system = { id: "headless", title: "", version: "0" };
  Object.defineProperty(game.system, "documentTypes", { get: declaredByModels });
  runtime.documentsReady = true;
  return { problemsOf };
}

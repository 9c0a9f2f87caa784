import { type Data, throughJson } from "../shared/data.ts";
import { DataField } from "./data/data-field.ts";
import { DataModel } from "./data/data-model.ts";
import type { Setting } from "./documents/setting.ts";
import { configOf } from "./config.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { swallowing } from "./runtime.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: "world" | "user" | "client";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?: (value: unknown) => void;
}

export interface MenuConfig {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render: (options: Data) => unknown };
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(type.clean(value), {});
  if (type === String || type === Number || type === Boolean)
    return (type as (value: unknown) => unknown)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? new (type as typeof DataModel)(value) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  /** World and user settings as JSON by `hostKey`. They can be read during `init`, before there are documents. */
  readonly hostStored = new Map<string, { id: string; json: string }>();
  readonly #browser: Pick<Storage, "getItem" | "setItem">;

  constructor(browser: Pick<Storage, "getItem" | "setItem">) {
    this.#browser = browser;
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(`${namespace}.${key}`, {
      scope: "client",
      default: initial,
      ...config,
      namespace,
      key,
    });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof config.type.prototype !== "object")
      throw new Error("A settings menu needs an application class");
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "client" ? this.#browser.getItem(id) : this.hostStored.get(id)?.json;
    return cast(config, json ? JSON.parse(json) : throughJson(config.default));
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const { type, scope } = config;
    const value = type instanceof DataField ? type.clean(given) : given;
    const problems = type instanceof DataField ? type.hostProblems(value, id, {}) : [];
    if (problems.length > 0) throw new Error(problems.join("; "));
    const json = JSON.stringify(value);
    if (scope === "client") this.#setInBrowser(id, json);
    else await this.#setOnServer(id, json, scope === "user" ? game.userId : null);
    return this.get(namespace, key);
  }

  hostRemember({ _id, key, value, user }: Data): boolean {
    if (user && user !== game.userId) return false;
    this.hostStored.set(String(key), { id: String(_id), json: String(value) });
    return true;
  }

  hostAnnounce(id: string): void {
    const config = this.settings.get(id);
    swallowing(`onChange of ${id}`, () => config?.onChange?.(this.get(config.namespace, config.key)));
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #setInBrowser(id: string, json: string): void {
    if (this.#browser.getItem(id) === json) return;
    this.#browser.setItem(id, json);
    this.hostAnnounce(id);
    Hooks.callAll("clientSettingChanged", id, JSON.parse(json), {});
  }

  async #setOnServer(key: string, value: string, user: string | null): Promise<void> {
    if (!game.ready) throw new Error("A world or user setting cannot be set before the game is ready");
    const setting = game.collections.get("Setting")?.get(this.hostStored.get(key)?.id) as Setting | undefined;
    await (setting
      ? setting.update({ value })
      : configOf("Setting").documentClass.create({ key, value, user }));
  }
}

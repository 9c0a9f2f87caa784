import { asData, type Data, isPlainObject } from "../shared/data.ts";
import type { DataField } from "./data/data-field.ts";
import type { DataModel } from "./data/data-model.ts";
import { game } from "./game.ts";
import { reportError, runtime } from "./runtime.ts";
import { getProperty, mergeObject } from "./utils/objects.ts";

/** Foundry passes plain labels through `localize` too, so only what is shaped like a key can be missing. */
const LOOKS_LIKE_KEY = /^[A-Z]{2,}(\.[\w-]+)+$/;

function fill(text: string, data: Data): string {
  return text.replace(/{([^}]+)}/g, (_slot, name: string) => {
    if (data[name] === undefined) reportError(`No value was given for {${name}} in "${text}"`);
    return String(data[name]);
  });
}

function applyLabels(field: DataField | undefined, labels: Data): void {
  if (!field) return;
  if (typeof labels.label === "string") field.label = labels.label;
  if (typeof labels.hint === "string") field.hint = labels.hint;
  for (const [key, inner] of Object.entries(labels))
    if (isPlainObject(inner)) applyLabels(field.hostChild(key), inner);
}

export class Localization {
  translations: Data = {};
  _fallback: Data = {};
  hostLoaded = false;

  constructor(readonly lang: string) {}

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const labels: Data = {};
    for (const strings of [game.i18n._fallback, game.i18n.translations]) {
      for (const prefix of prefixes) mergeObject(labels, asData(getProperty(strings, `${prefix}.FIELDS`)));
    }
    applyLabels(model.schema, labels);
  }

  has(key: string, fallback = true): boolean {
    const sources = fallback ? [this.translations, this._fallback] : [this.translations];
    return sources.some((strings) => typeof getProperty(strings, key) === "string");
  }

  localize(key: string, data?: Data): string {
    const text = this.#find(key);
    return data && runtime.generation >= 14 ? fill(text, data) : text;
  }

  format(key: string, data: Data = {}): string {
    const text = this.#find(key);
    return text === key ? key : fill(text, data);
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style: "long", type: "conjunction", ...options });
  }

  #find(key: string): string {
    const own = getProperty(this.translations, key);
    if (typeof own === "string") return own;
    if (this.hostLoaded && LOOKS_LIKE_KEY.test(key))
      reportError(`"${key}" has no translation in ${this.lang}`);
    const fallback = getProperty(this._fallback, key);
    return typeof fallback === "string" ? fallback : key;
  }
}

import { CONFIG, configOf } from "../core/config.ts";
import { typesOf } from "../core/documents/document-fields.ts";
import * as documents from "../core/documents/index.ts";
import { game } from "../core/game.ts";
import { Localization } from "../core/localization.ts";
import { reportError } from "../core/runtime.ts";
import { expandObject, mergeObject } from "../core/utils/objects.ts";
import type { Data } from "../shared/data.ts";
import type { Manifest } from "../shared/protocol.ts";
import { h } from "./dom.ts";

const urlOf = (manifest: Manifest, file: string): string => `/systems/${manifest.id}/${file}`;

export async function loadStylesAndScripts(manifest: Manifest): Promise<void> {
  const styles = (manifest.styles ?? []).map(({ src, layer = "system" }) => {
    const rule = `@import "${urlOf(manifest, src)}"${layer === null ? "" : ` layer(${layer})`};`;
    return new Promise((onload, onerror) => document.head.append(h("style", { onload, onerror }, rule)));
  });
  for (const file of manifest.esmodules ?? []) await import(/* @vite-ignore */ urlOf(manifest, file));
  await Promise.all(styles);
}

function checkKeys(strings: Data): void {
  const keys = Object.keys(strings);
  const both = keys.find(
    (key) => typeof strings[key] === "string" && keys.some((other) => other.startsWith(`${key}.`)),
  );
  if (both) throw new Error(`"${both}" is both a string and the parent of other keys`);
}

/** One bad key loses its whole file. */
async function readStrings(manifest: Manifest, lang: string): Promise<Data> {
  const files = (manifest.languages ?? []).filter((language) => language.lang === lang);
  const loading = files.map(async ({ path }) => {
    try {
      const strings = (await (await fetch(urlOf(manifest, path))).json()) as Data;
      checkKeys(strings);
      return expandObject(strings);
    } catch (error) {
      reportError(error, `Unable to load ${path}`);
      return {};
    }
  });
  return (await Promise.all(loading)).reduce((all, strings) => mergeObject(all, strings), {});
}

export async function loadTranslations(manifest: Manifest): Promise<void> {
  const { i18n } = game;
  const english = i18n.lang === "en" ? {} : readStrings(manifest, "en");
  [i18n.translations, i18n._fallback] = await Promise.all([readStrings(manifest, i18n.lang), english]);
  i18n.hostLoaded = true;
}

export function labelTypes(): void {
  for (const { documentName, schema } of Object.values(documents)) {
    if (!schema.has("system")) continue;
    const { dataModels, typeLabels } = configOf(documentName);
    const declared = typesOf(documentName);
    for (const type of declared.slice(1)) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const [type, model] of Object.entries(dataModels)) {
      if (!declared.includes(type))
        reportError(`The ${documentName} type "${type}" is not declared in system.json`);
      if (model) Localization.localizeDataModel(model);
    }
  }
  for (const { pattern } of CONFIG.TextEditor.enrichers) {
    if (!pattern.global) reportError(`The enricher pattern ${String(pattern)} must be global`);
  }
}

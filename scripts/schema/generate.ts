import { type Data, mapValues } from "../lib/data.ts";
import type { DocumentTypes, Manifest } from "../lib/manifest.ts";
import { packDeclarations, packFolders } from "../packs/declarations.ts";
import type { PackSource } from "../packs/sources.ts";
import { htmlFieldsOf } from "./html-fields.ts";
import { modelsOf, type Ruleset } from "./rulesets.ts";

/** template.json: what a new document of each type stores. */
export function templateOf(rulesets: Ruleset[]): Data {
  return mapValues(modelsOf(rulesets), (models) => ({
    types: Object.keys(models),
    ...mapValues(models, (model) => model.cleanData({})),
  }));
}

/** The parts of system.json that follow from the models and from packs/. */
export function declarationsOf(
  rulesets: Ruleset[],
  packs: PackSource[],
): Pick<Manifest, "documentTypes" | "packs" | "packFolders"> {
  return {
    documentTypes: documentTypesOf(rulesets),
    packs: packDeclarations(packs),
    packFolders: packFolders(packs),
  };
}

function documentTypesOf(rulesets: Ruleset[]): DocumentTypes {
  return mapValues(modelsOf(rulesets), (models) =>
    mapValues(models, (model) => {
      const htmlFields = htmlFieldsOf(model);
      return htmlFields.length ? { htmlFields } : {};
    }),
  );
}

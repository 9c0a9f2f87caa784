import type { Data } from "../shared/data.ts";
import type { TypeDataModel } from "./data/type-data-model.ts";
import type { Roll } from "./dice/roll.ts";
import type { DocumentCollection } from "./documents/collections.ts";
import type { Document } from "./documents/document.ts";
import { unsupported } from "./runtime.ts";

export interface SheetEntry {
  id: string;
  cls: new (options: Data) => object;
  default: boolean;
  label: unknown;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  collection?: new (documentName: string) => DocumentCollection<Document>;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string>;
  sheetClasses: Record<string, Record<string, SheetEntry> | undefined>;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}

interface Config extends Data {
  Dice: { rolls: (typeof Roll)[]; randomUniform: () => number };
  TextEditor: { enrichers: Enricher[] };
  statusEffects: StatusEffect[];
}

/** Filled in by `installCore`, once the generation is known. */
export const CONFIG = {} as Config;

export function configOf(documentName: string): DocumentConfig {
  return (CONFIG[documentName] as DocumentConfig | undefined) ?? unsupported(`${documentName} documents`);
}

import type { Drawings } from "../art/icons.ts";
import { UserError } from "../lib/command.ts";
import { LANGUAGES } from "../lib/games.ts";
import type { Ruleset } from "../schema/rulesets.ts";
import { entryDocument, folderDocument, type PackDocument } from "./documents.ts";
import type { PackSource } from "./sources.ts";

export interface Assembly {
  /** The folders and entries of each compendium, by its name. */
  compendia: Map<string, PackDocument[]>;
  drawings: Drawings;
}

/** Every pack in every language. It reads on past a bad entry, so that one run names them all. */
export function assemble(packs: PackSource[], rulesets: Ruleset[]): Assembly {
  const assembly: Assembly = { compendia: new Map(), drawings: new Map() };
  const mistakes = new Set<string>();

  for (const pack of packs) {
    for (const lang of LANGUAGES) {
      const printing = { packs, pack, lang, rulesets, drawings: assembly.drawings };
      const documents = pack.folders.map((folder, index) => folderDocument(folder, index, printing));
      for (const [index, entry] of [...pack.entries.values()].entries()) {
        try {
          documents.push(entryDocument(entry, index, printing));
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          mistakes.add(error.message);
        }
      }
      assembly.compendia.set(`${pack.name}-${lang}`, documents);
    }
  }

  if (mistakes.size) throw new UserError([...mistakes].join("\n"));
  return assembly;
}

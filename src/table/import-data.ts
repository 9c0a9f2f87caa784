/** Foundry's Import Data replaces what an actor is, but must not decide who plays where, or who is approved. */
import { CHARACTER_TYPES } from "../core/system.ts";
import { byTerm, isRecord, valueAt, type Source } from "../lib/objects.ts";
import { recordImport } from "./application-hooks.ts";

/** The fields of `system` that stay as they are, by the actor's type. */
const KEPT: Partial<Record<string, string[]>> = {
  episode: ["game", "running", "cast", "present", "runner", "log"],
  campaign: ["present", "job"],
  fateScene: ["current", "episode"],
  mafiaScene: ["current", "episode"],
  ...byTerm(CHARACTER_TYPES, () => ["application"]),
};

export function guardImportData(): void {
  CONFIG.Actor.documentClass = class ImportingActor extends CONFIG.Actor.documentClass {
    override async importFromJSON(json: string): Promise<this> {
      const imported = await super.importFromJSON(JSON.stringify(keepingPlace(this, JSON.parse(json))));
      recordImport(this);
      return imported;
    }
  } as typeof Actor;
}

/** Where the file is of another type, a field that the actor lacks is left to its default. */
function keepingPlace(actor: Actor, file: unknown): unknown {
  if (!isRecord(file)) return file;
  const kept = (KEPT[String(file.type)] ?? []).map((field) => [
    field,
    KEPT[actor.type]?.includes(field) ? valueAt(actor._source.system, field) : undefined,
  ]);
  return { ...file, system: { ...(file.system as Source), ...(Object.fromEntries(kept) as Source) } };
}

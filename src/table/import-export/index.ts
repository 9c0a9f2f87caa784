/** The ways into the log, which loads when first used. */
import { findActor } from "../../core/documents.ts";
import { logs } from "../../ui/copy.ts";
import { rulesetOf } from "../../ui/ruleset.ts";
import { logKeeper, showLog } from "../api.ts";
import type { LogOptions } from "./log.ts";

/** Null is the main table. */
export async function exportLog(
  episode: Actor | null,
  format: string,
  options?: LogOptions,
): Promise<string> {
  return (await import("./log.ts")).exportLog(episode, format, options ?? {});
}

export function keepLogs(): void {
  logKeeper.show = async (episode, gameId) => (await import("./log.ts")).showLog(episode, gameId);
  logKeeper.save = async (ended) => (await import("./log.ts")).saveLog(ended);
  logs.showAround = (card) =>
    showLog(findActor(card.place?.episode?.uuid, "episode"), rulesetOf(card.parent)?.id ?? "fate");
}

import { isItem } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { askConfirm } from "../../foundry/windows/dialogs.ts";
import type { PlayKind } from "../rules/play.ts";
import { attemptOf, hindranceTo } from "./intent.ts";
import { intentOf, play, type PlayOptions } from "./roll.ts";

/**
 * A move made by a click. With `ask` (a shift-click) it opens the dialog first; it also does when the move asks
 * for a stat. Resolves to null if the user backs out.
 */
export async function promptPlay(
  actor: Actor,
  kind: PlayKind,
  { ask = false, ...options }: PlayOptions & { ask?: boolean } = {},
): Promise<ChatMessage | null> {
  const asksStat =
    !options.stat &&
    (kind === "stat" || (isItem(options.move, "move") && options.move.system.roll === "ask"));
  const attempt = await attemptOf(intentOf(actor, kind, { ...options, stat: options.stat ?? "might" }));

  const hindrance = hindranceTo(attempt.actor, attempt.move);
  if (hindrance && !game.user.isGM) throw hindrance;
  if (hindrance && !(await confirmOverride(hindrance.message))) return null;

  const answers = ask || asksStat ? await (await import("../dialogs/move.ts")).askMove(attempt, options) : {};
  return answers && play(actor, kind, { ...options, ...answers, override: hindrance !== null });
}

function confirmOverride(text: string): Promise<boolean> {
  const labels = { title: t("FAF.Mafia.Override.title"), submit: t("FAF.Mafia.Override.submit") };
  return askConfirm({ game: "mafia", text, icon: "fa-dice", ...labels });
}

import { isItem, nameOf } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { signed } from "../../../lib/numbers.ts";
import { episodeOf } from "../../../table/data/episodes.ts";
import { askConfirm } from "../../../ui/windows/dialogs.ts";
import { askRoll } from "../../../ui/windows/prompts.ts";
import { declarationOf, play, type PlayOptions } from "../../api.ts";
import { attemptOf, hindranceTo, type Attempt } from "../../data/attempt.ts";
import { findPerson, targetedPerson, type Person } from "../../data/people.ts";
import { isSafe } from "../../data/tables.ts";
import { titleOf } from "../../data/wording.ts";
import { aimsAtTarget } from "../../rules/move.ts";
import type { PlayKind } from "../../rules/play.ts";
import { STATS, type Stat } from "../../rules/terms.ts";
import { conditionOf } from "../../rules/wounds.ts";
import { targetOptions } from "../parties.ts";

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
  const attempt = await attemptOf(declarationOf(actor, kind, { ...options, stat: options.stat ?? "might" }));

  const hindrance = hindranceTo(attempt.actor, attempt.move);
  if (hindrance && !game.user.isGM) throw hindrance;
  if (hindrance && !(await confirmOverride(hindrance.message))) return null;

  const roll = async (answers: PlayOptions): Promise<ChatMessage | null> => {
    const chosen = { ...options, ...answers, override: hindrance !== null };
    const doubt = kind === "fight" && !hindrance && doubtAbout(attempt.actor, chosen);
    return doubt && !(await confirmOverride(doubt)) ? null : play(actor, kind, chosen);
  };
  return ask || asksStat ? askMove(attempt, options, roll) : roll({});
}

/** An attack that the rules do not forbid, but that is more likely a slip. */
function doubtAbout(actor: Person, { target = targetedPerson() }: PlayOptions): string | null {
  const name = nameOf(actor);
  if (target?.uuid === actor.uuid) return t("FAF.Mafia.Override.self", { name });
  return conditionOf(actor.system.wounds) === "bad" ? t("FAF.Mafia.Override.badlyHurt", { name }) : null;
}

function confirmOverride(text: string): Promise<boolean> {
  const labels = { title: t("FAF.Mafia.Override.title"), submit: t("FAF.Mafia.Override.submit") };
  return askConfirm({ game: "mafia", text, icon: "fa-dice", ...labels });
}

interface Answers {
  stat?: Stat;
  illegal: boolean;
  safe: boolean;
  target?: string | null;
  certain?: boolean;
}

function askMove(
  attempt: Attempt,
  given: PlayOptions,
  roll: (answers: PlayOptions) => Promise<ChatMessage | null>,
): Promise<ChatMessage | null> {
  const { actor, kind, move, stat } = attempt;
  const stats = STATS.map((value) => ({
    value,
    label: t(`FAF.Mafia.Stat.${value}`),
    price: signed(actor.system.stats[value]),
  }));
  const form = {
    game: "mafia" as const,
    title: `${say(titleOf(attempt))} · ${actor.name}`,
    template: "mafia/dialogs/move",
    intent: given.intent,
    context: {
      trigger: move.trigger,
      stat,
      stats: move.roll === "ask" && !(kind === "stat" && given.stat) ? stats : null,
      illegal: given.illegal ?? move.illegal,
      safe: given.safe ?? isSafe(episodeOf(actor)),
      target: (given.target ?? targetedPerson())?.uuid,
      targets: aimsAtTarget(move) ? targetOptions(actor) : null,
      mayBeCertain: kind === "fight" && game.user.isGM,
    },
  };
  return askRoll<Answers>(form, (answers) => roll({ ...answers, target: findPerson(answers.target) }));
}

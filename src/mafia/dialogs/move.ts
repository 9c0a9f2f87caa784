import { say, signed, t } from "../../foundry/text.ts";
import { askRoll } from "../../foundry/windows/roll-dialog.ts";
import { titleOf } from "../cards/wording.ts";
import { findPerson } from "../people.ts";
import { aimsAtTarget } from "../rules/move.ts";
import { STATS, type Stat } from "../rules/terms.ts";
import { settings } from "../settings.ts";
import type { Attempt } from "../dice/intent.ts";
import type { PlayOptions } from "../dice/roll.ts";
import { targetedPerson, targetOptions } from "../dice/targets.ts";

interface Answers {
  stat?: Stat;
  illegal: boolean;
  safe: boolean;
  target?: string | null;
  certain?: boolean;
}

export async function askMove(attempt: Attempt, given: PlayOptions): Promise<PlayOptions | null> {
  const { actor, kind, move, stat } = attempt;
  const stats = STATS.map((value) => ({
    value,
    label: t(`FAF.Mafia.Stat.${value}`),
    price: signed(actor.system.stats[value]),
  }));
  const answers = await askRoll<Answers>({
    game: "mafia",
    title: `${say(titleOf(attempt))} · ${actor.name}`,
    template: "mafia/dialogs/move",
    context: {
      trigger: move.trigger,
      stat,
      stats: move.roll === "ask" && !(kind === "stat" && given.stat) ? stats : null,
      illegal: given.illegal ?? move.illegal,
      safe: given.safe ?? settings.safePlace.get(),
      target: (given.target ?? targetedPerson())?.uuid,
      targets: aimsAtTarget(move) ? targetOptions() : null,
      mayBeCertain: kind === "fight" && game.user.isGM,
    },
  });
  return answers && { ...answers, target: findPerson(answers.target) };
}

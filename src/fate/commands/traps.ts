import type { Changes } from "../../commands/changes.ts";
import { phrase } from "../../foundry/text.ts";
import type { Participant } from "../stage/cast.ts";

/** A trap lasts until its maker's next action. It is kept on the maker, so that acting never needs a GM. */
export function expireTraps(changes: Changes, actor: Participant): void {
  for (const trap of actor.system.aspects.filter(({ system }) => system.untilCreatorActs)) {
    changes.toOwn(actor, phrase("FAF.Fate.Cause.nextTurn")).deleteItem(trap, { secret: trap.system.hidden });
  }
}

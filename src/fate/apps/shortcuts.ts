/** Fate in chat commands and on the hotbar. */
import { itemsOf } from "../../core/documents.ts";
import { say, t } from "../../core/i18n.ts";
import { shortcutIcon } from "../../core/system.ts";
import { signed, smallInteger } from "../../lib/numbers.ts";
import { Lexicon } from "../../lib/words.ts";
import { notUnderstood } from "../../ui/chat-commands.ts";
import type { Command, HotbarShortcut } from "../../ui/ruleset.ts";
import type { RollOptions } from "../api.ts";
import { isParticipant } from "../data/cast.ts";
import { methodName } from "../data/names.ts";
import { ACTIONS, APPROACHES, type Method } from "../rules/terms.ts";
import { ACTION_TERMS, APPROACH_TERMS } from "../rules/words.ts";
import { answerOrRoll, promptRoll, quickRoll, useStunt } from "./dialogs/roll.ts";

const APPROACH_WORDS = Lexicon.of(APPROACH_TERMS);
const ACTION_WORDS = Lexicon.of(ACTION_TERMS);

/** An approach, an action and a difficulty, in any order. With no approach, the roll dialog asks. */
export function readCommand(words: string[]): Command {
  const options: RollOptions = {};
  for (const word of joinActions(words)) {
    const [approach, action, difficulty] = [
      APPROACH_WORDS.find(word),
      ACTION_WORDS.find(word),
      smallInteger(word),
    ];
    if (approach && !options.approach) options.approach = approach;
    else if (action && !options.action) options.action = action;
    else if (difficulty !== undefined && options.difficulty === undefined) options.difficulty = difficulty;
    else {
      const approaches = APPROACHES.map((each) => `FAF.Fate.Approach.${each}`);
      const actions = ACTIONS.map((each) => `FAF.Habits.Command.Action.${each}`);
      throw notUnderstood("FAF.Habits.Command.fate", word, { approaches, actions });
    }
  }
  const { approach, action, difficulty } = options;
  const named = [approach && say(methodName(approach)), action && t(`FAF.Fate.Action.${action}`)].filter(
    Boolean,
  );
  const roll = named.join(" · ") || t("FAF.Habits.Command.roll");
  return {
    label:
      typeof difficulty === "number"
        ? t("FAF.Habits.Command.against", { roll, difficulty: signed(difficulty) })
        : roll,
    // The same "+2" after /move is a bonus.
    remark:
      words.some((word) => word.startsWith("+")) &&
      t("FAF.Habits.Command.isDifficulty", { difficulty: signed(difficulty ?? 0) }),
    run: (actor, { ask, intent }) =>
      (ask || !approach ? promptRoll : answerOrRoll)(actor, { ...options, intent }),
  };
}

/** Makes one word of an action whose name has several, such as "create an advantage". */
function joinActions(words: string[]): string[] {
  if (words.length === 0) return [];
  const length = [3, 2].find((count) => ACTION_WORDS.find(words.slice(0, count).join(" "))) ?? 1;
  return [words.slice(0, length).join(" "), ...joinActions(words.slice(length))];
}

export function shortcuts(actor: Actor): HotbarShortcut[] {
  if (!isParticipant(actor)) return [];
  return [
    ...actor.system.methods.map((what) => ({ name: say(methodName(what)), img: shortcutIcon(what), what })),
    ...itemsOf(actor, "stunt").map((what) => ({ name: what.name, img: what.img ?? "", what })),
  ];
}

export function use(actor: Actor, what: Item | string): Promise<unknown> {
  return typeof what === "string" ? quickRoll(actor, { approach: what as Method }) : useStunt(what);
}

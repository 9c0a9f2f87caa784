/** Fate on the hotbar, in slash commands, in the picker and at the first run. */
import { isItem, itemsOf } from "../foundry/documents.ts";
import type { Command, Habits, ItemDescription } from "../foundry/habits/habits.ts";
import { importActor, packEntries } from "../foundry/habits/packs.ts";
import { integerIn, notUnderstood } from "../foundry/habits/words.ts";
import { say, signed, t } from "../foundry/text.ts";
import { Lexicon } from "../text/words.ts";
import { promptRoll, rollFate, useStunt, type RollOptions } from "./actions.ts";
import { openScene } from "./commands/stage.ts";
import { methodName } from "./labels.ts";
import { scopeOf } from "./rules/stunts.ts";
import { ACTIONS, APPROACHES, type Method } from "./rules/terms.ts";
import { isParticipant } from "./stage/cast.ts";
import { ACTION_TERMS, APPROACH_TERMS } from "./transfer/terms.ts";

const APPROACH_WORDS = Lexicon.of(APPROACH_TERMS);
const ACTION_WORDS = Lexicon.of(ACTION_TERMS);

export const habits: Habits = {
  readCommand,
  describe,
  shortcuts(actor) {
    if (!isParticipant(actor)) return [];
    const img = actor.img ?? "";
    return [
      ...actor.system.methods.map((what) => ({ name: say(methodName(what)), img, what })),
      ...itemsOf(actor, "stunt").map((what) => ({ name: what.name, img: what.img ?? img, what })),
    ];
  },
  use: (actor, what) =>
    typeof what === "string" ? rollFate(actor, { approach: what as Method }) : useStunt(what),
  async prepareOpening() {
    const entry = (await packEntries<Actor>("fate-npcs")).find(({ type }) => type === "fateScene");
    if (entry) await openScene.send({ scene: (await importActor(entry)).uuid });
  },
};

/** An approach, an action and a difficulty, in any order. With no approach, the roll dialog asks. */
function readCommand(words: string[]): Command {
  const options: RollOptions = {};
  for (const word of words) {
    const [approach, action, difficulty] = [
      APPROACH_WORDS.find(word),
      ACTION_WORDS.find(word),
      integerIn(word),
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
    run: (actor, { ask }) => (ask || !approach ? promptRoll : rollFate)(actor, options),
  };
}

function describe(item: Item): ItemDescription {
  const kind = t("FAF.Habits.Picker.kind");
  if (isItem(item, "stunt")) {
    const { approach, action } = scopeOf(item.system.known);
    const facets = {
      [kind]: t(`FAF.Fate.Stunt.Kind.${item.system.kind}`),
      [t("FAF.Habits.Picker.approach")]: approach && t(`FAF.Fate.Approach.${approach}`),
      [t("FAF.Habits.Picker.action")]: action && t(`FAF.Fate.Action.${action}`),
    };
    return { summary: item.system.sentence, facets };
  }
  if (isItem(item, "consequence")) {
    return {
      summary: "",
      facets: { [t("FAF.Habits.Picker.severity")]: t(`FAF.Fate.Severity.${item.system.severity}`) },
    };
  }
  return {
    summary: "",
    facets: isItem(item, "aspect") ? { [kind]: t(`FAF.Fate.AspectKind.${item.system.kind}`) } : {},
  };
}

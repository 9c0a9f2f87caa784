/** Mafia on the hotbar, in slash commands, in the picker and at the first run. */
import { isActor, isItem, itemsOf } from "../foundry/documents.ts";
import type { Command, Habits, ItemDescription } from "../foundry/habits/habits.ts";
import { importActor, packEntries } from "../foundry/habits/packs.ts";
import { integerIn, notUnderstood } from "../foundry/habits/words.ts";
import { signed, t } from "../foundry/text.ts";
import { fold, Lexicon } from "../text/words.ts";
import { setMember } from "./commands/set-member.ts";
import { promptPlay } from "./dice/prompt.ts";
import type { PlayOptions } from "./dice/roll.ts";
import { STATS, type Stat } from "./rules/terms.ts";
import { STAT_TERMS } from "./transfer/terms.ts";

const STAT_WORDS = Lexicon.of(STAT_TERMS);
const FISTS = "fists";
const ILLEGAL_WORDS = ["illegal", "незаконно"];

export const habits: Habits = {
  readCommand,
  describe,
  shortcuts(actor) {
    if (!isActor(actor, "mafiaCharacter", "mafiaNpc")) return [];
    const img = actor.img ?? "";
    const items: Item[] = [...itemsOf(actor, "move"), ...itemsOf(actor, "weapon")];
    return [
      ...STATS.map((what) => ({ name: t(`FAF.Mafia.Stat.${what}`), img, what })),
      ...items.map((what) => ({ name: what.name, img: what.img ?? img, what })),
      { name: t("FAF.Mafia.Fight.fists"), img, what: FISTS },
    ];
  },
  use(actor, what) {
    if (what === FISTS) return promptPlay(actor, "fight");
    if (typeof what === "string") return promptPlay(actor, "stat", { stat: what as Stat });
    return what.type === "weapon"
      ? promptPlay(actor, "fight", { weapon: what })
      : promptPlay(actor, "move", { move: what });
  },
  async prepareOpening(characters) {
    const entry = (await packEntries<Actor>("mafia-npcs")).find(({ type }) => type === "mafiaCrew");
    if (!entry) return;
    const crew = await importActor(entry, { system: { members: [] } });
    for (const { uuid } of characters) await setMember.send({ crew: crew.uuid, member: uuid, step: "join" });
  },
};

/** A stat, a modifier and the word "illegal", in any order. With no stat, the roll dialog asks. */
function readCommand(words: string[]): Command {
  const options: PlayOptions = {};
  for (const word of words) {
    const [stat, modifier] = [STAT_WORDS.find(word), integerIn(word)];
    if (stat && !options.stat) options.stat = stat;
    else if (modifier !== undefined && options.modifier === undefined) options.modifier = modifier;
    else if (ILLEGAL_WORDS.includes(fold(word))) options.illegal = true;
    else
      throw notUnderstood("FAF.Habits.Command.mafia", word, {
        stats: STATS.map((each) => `FAF.Mafia.Stat.${each}`),
      });
  }
  const { stat, modifier, illegal } = options;
  const roll =
    t(stat ? `FAF.Mafia.Stat.${stat}` : "FAF.Habits.Command.roll") + (modifier ? ` ${signed(modifier)}` : "");
  return {
    label: illegal ? t("FAF.Habits.Command.illegal", { roll }) : roll,
    run: (actor, { ask }) => promptPlay(actor, "stat", { ...options, ask }),
  };
}

function describe(item: Item): ItemDescription {
  if (isItem(item, "move")) {
    const { trigger, roll, stat, playbook } = item.system;
    const facets = {
      [t("FAF.Habits.Picker.playbook")]: playbook || t("FAF.Habits.Picker.forAll"),
      [t("FAF.Habits.Picker.stat")]: roll === "stat" ? t(`FAF.Mafia.Stat.${stat}`) : null,
    };
    return { summary: trigger, facets };
  }
  if (isItem(item, "weapon")) {
    const { rating, power } = item.system;
    return { summary: t("FAF.Mafia.Fight.weaponDetail", { rating: signed(rating), power }), facets: {} };
  }
  return { summary: isItem(item, "contact") ? item.system.occupation : "", facets: {} };
}

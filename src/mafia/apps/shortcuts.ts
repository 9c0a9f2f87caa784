/** Mafia in chat commands and on the hotbar. */
import { isActor, itemsOf } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { shortcutIcon } from "../../core/system.ts";
import { signed, smallInteger } from "../../lib/numbers.ts";
import { fold, Lexicon } from "../../lib/words.ts";
import { notUnderstood } from "../../ui/chat-commands.ts";
import type { Command, HotbarShortcut } from "../../ui/ruleset.ts";
import type { PlayOptions } from "../api.ts";
import { LARGEST_MODIFIER } from "../data/attempt.ts";
import { STAT_TERMS, STATS, type Stat } from "../rules/terms.ts";
import { promptPlay } from "./dialogs/move.ts";

const STAT_WORDS = Lexicon.of(STAT_TERMS);
const FISTS = "fists";
const ILLEGAL_WORDS = ["illegal", "незаконно"];

/** A stat, a modifier and the word "illegal", in any order. With no stat, the roll dialog asks. */
export function readCommand(words: string[]): Command {
  const options: PlayOptions = {};
  for (const word of words) {
    const [stat, modifier] = [STAT_WORDS.find(word), smallInteger(word)];
    if (stat && !options.stat) options.stat = stat;
    else if (modifier !== undefined && options.modifier === undefined) options.modifier = modifier;
    else if (ILLEGAL_WORDS.includes(fold(word))) options.illegal = true;
    else
      throw notUnderstood("FAF.Habits.Command.mafia", word, {
        stats: STATS.map((each) => `FAF.Mafia.Stat.${each}`),
      });
  }
  const { stat, modifier, illegal } = options;
  if (modifier && Math.abs(modifier) > LARGEST_MODIFIER)
    throw new Refusal("FAF.Habits.Command.modifier", { modifier: signed(modifier), most: LARGEST_MODIFIER });
  const roll =
    t(stat ? `FAF.Mafia.Stat.${stat}` : "FAF.Habits.Command.roll") + (modifier ? ` ${signed(modifier)}` : "");
  return {
    label: illegal ? t("FAF.Habits.Command.illegal", { roll }) : roll,
    run: (actor, how) => promptPlay(actor, "stat", { ...options, ...how }),
  };
}

export function shortcuts(actor: Actor): HotbarShortcut[] {
  if (!isActor(actor, "mafiaCharacter", "mafiaNpc")) return [];
  const items: Item[] = [...itemsOf(actor, "move"), ...itemsOf(actor, "weapon")];
  return [
    ...STATS.map((what) => ({ name: t(`FAF.Mafia.Stat.${what}`), img: shortcutIcon(what), what })),
    ...items.map((what) => ({ name: what.name, img: what.img ?? "", what })),
    { name: t("FAF.Mafia.Fight.fists"), img: shortcutIcon(FISTS), what: FISTS },
  ];
}

export function use(actor: Actor, what: Item | string): Promise<unknown> {
  if (what === FISTS) return promptPlay(actor, "fight");
  if (typeof what === "string") return promptPlay(actor, "stat", { stat: what as Stat });
  return what.type === "weapon"
    ? promptPlay(actor, "fight", { weapon: what })
    : promptPlay(actor, "move", { move: what });
}

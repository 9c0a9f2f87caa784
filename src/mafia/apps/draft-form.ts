/** Mafia's part of the window in which a player writes an application. */
import { isItem, itemsOf, type ItemOf } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { valueAt } from "../../lib/objects.ts";
import { draftItem, type Draft, type DraftForm, type DraftItem } from "../../table/data/draft.ts";
import { optionsOf, type NumberInput, type Option } from "../../ui/windows/parts.ts";
import type { Character } from "../data/people.ts";
import { copyOf, loadItem, movesOf, playbookOf, type Playbook } from "../data/playbook.ts";
import { RANKS, STAT_RANGE, STATS } from "../rules/terms.ts";
import { describe } from "./compendium.ts";
import { moveOption } from "./dialogs/prompts.ts";

type Row = { item: Item; detail: string };

interface FormContext {
  playbook: Playbook | null;
  /** The playbook's moves, to tick. */
  offered: Option[];
  movesLabel: string;
  tiles: (NumberInput & typeof STAT_RANGE)[];
  bucks: number;
  moves: Row[];
  weapons: Row[];
  contacts: ItemOf<"contact">[];
  ranks: Option[];
}

export const form: DraftForm = {
  template: "mafia/dialogs/draft",

  async context(actor): Promise<FormContext> {
    const { stats, bucks } = (actor as Character).system;
    const playbook = playbookOf(actor);
    const [known, offered] = [itemsOf(actor, "move"), await movesOf(playbook)];
    const isAmong = (moves: Item[], { name }: Item): boolean => moves.some((move) => move.name === name);
    const picked = offered.filter((move) => isAmong(known, move));
    const rowOf = (item: Item): Row => ({ item, detail: describe(item).summary });
    return {
      playbook,
      offered: offered.map((move) => ({ ...moveOption(move), checked: picked.includes(move) })),
      movesLabel: t("FAF.Mafia.Playbook.picked", {
        picked: picked.length,
        due: playbook?.system.startingMoves ?? 0,
      }),
      tiles: STATS.map((stat) => ({
        name: `system.stats.${stat}`,
        label: t(`FAF.Mafia.Stat.${stat}`),
        value: stats[stat],
        ...STAT_RANGE,
      })),
      bucks,
      moves: known.filter((move) => !isAmong(offered, move)).map(rowOf),
      weapons: itemsOf(actor, "weapon").map(rowOf),
      contacts: itemsOf(actor, "contact"),
      ranks: optionsOf(RANKS, (rank) => `FAF.Mafia.Rank.${rank}`),
    };
  },

  async edit(draft, name, value) {
    if (name !== "moves") return false;
    const playbook = playbookIn(draft);
    const offered = await movesOf(
      playbook ? (new Item.implementation(structuredClone(playbook) as never) as Playbook) : null,
    );
    const ticked = await Promise.all((value as string[]).map((uuid) => loadItem(uuid, "move")));
    const others = draft.items.filter(
      (item) => item.type !== "move" || !offered.some((move) => move.name === item.name),
    );
    const moves = ticked.flatMap((move) =>
      move ? draftItem(copyOf(move, { playbook: playbook?.name }) as DraftItem) : [],
    );
    draft.items = [...others, ...moves];
    return true;
  },

  /** A playbook sets its numbers, and takes the place of the former one and its moves. */
  take(draft, item) {
    if (!isItem(item, "playbook")) return false;
    const former = playbookIn(draft);
    const kept = draft.items.filter(
      (each) => !former || (each !== former && each.system.playbook !== former.name),
    );
    draft.items = [draftItem(copyOf(item) as DraftItem), ...kept];
    const { stats, bucks, wounds } = item.system;
    const spread = STATS.map((stat) => [stat, stats[stat] ?? valueAt(draft.system, `stats.${stat}`) ?? 0]);
    Object.assign(draft.system, {
      stats: Object.fromEntries(spread) as object,
      bucks,
      wounds: { max: wounds },
    });
    return true;
  },
};

function playbookIn({ items }: Draft): DraftItem | undefined {
  return items.find(({ type }) => type === "playbook");
}

import type { ItemOf } from "../../foundry/documents.ts";
import { write } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { openSheet } from "../../foundry/sheets/open-sheet.ts";
import { ItemPresenter, type Actions } from "../../foundry/sheets/item-presenter.ts";
import { signed, t } from "../../foundry/text.ts";
import { typeIcon } from "../../foundry/tokens.ts";
import { loadItem, type Playbook } from "../family/playbooks.ts";
import type { Party } from "../rules/debts.ts";
import { MOST_WOUNDS, STAT_RANGE, STATS } from "../rules/terms.ts";

const NUMBERS = [
  { field: "bucks", min: 0 },
  { field: "wounds", min: 1, max: MOST_WOUNDS },
  { field: "contacts", min: 0 },
  { field: "startingMoves", min: 0 },
] as const;

export class PlaybookPresenter extends ItemPresenter<Playbook> {
  protected override readonly acceptedItems = ["move"];
  override readonly watched = ["Item"] as const;

  override concerns(document: object): boolean {
    return document instanceof Item && this.#lists(document.uuid);
  }

  protected override async context(): Promise<object> {
    const { stats, moves } = this.item.system;
    return {
      stats: STATS.map((stat) => ({
        ...STAT_RANGE,
        name: `system.stats.${stat}`,
        label: t(`FAF.Mafia.Stat.${stat}`),
        value: stats[stat],
        shown: stats[stat] === null ? "—" : signed(stats[stat]),
      })),
      numbers: NUMBERS.map(({ field, ...bounds }) => ({
        ...bounds,
        name: `system.${field}`,
        label: t(`FAF.Mafia.Playbook.FIELDS.${field}.label`),
        value: this.item.system[field],
      })),
      moves: await Promise.all(moves.map(moveView)),
      writeLabel: game.user.can("ITEM_CREATE") && t("FAF.Mafia.Playbook.writeMove"),
    };
  }

  override actions(): Actions {
    return {
      ...super.actions(),
      writeMove: () => this.#writeMove(),
      removeMove: ({ dataset }) => this.#store((moves) => moves.filter(({ uuid }) => uuid !== dataset.key)),
      async openMove({ dataset }) {
        const move = await loadItem(dataset.key ?? null, "move");
        if (!move) throw new Refusal("FAF.Refusal.itemGone");
        await openSheet(move);
      },
    };
  }

  /** A playbook links to its moves, so that mending one mends it for every character who takes it later. */
  protected override async onDropItem({ uuid, name }: Item): Promise<void> {
    if (this.#lists(uuid)) throw new Refusal("FAF.Mafia.Playbook.listed", { name });
    await this.#store((moves) => [...moves, { uuid, name }]);
  }

  #lists(move: string): boolean {
    return this.item.system.moves.some(({ uuid }) => uuid === move);
  }

  #store(edit: (moves: Party[]) => Party[]): Promise<unknown> {
    return this.sheet.inTurn(() =>
      write(this.item, { "system.moves": edit(this.item.system.toObject().moves) }),
    );
  }

  async #writeMove(): Promise<void> {
    const data: object = { type: "move", name: t("TYPES.Item.move"), system: { playbook: this.item.name } };
    const move = await Item.implementation.create(data as Item.CreateData);
    if (!move) return;
    await this.onDropItem(move);
    await openSheet(move, { editing: true });
  }
}

async function moveView({ uuid, name }: Party): Promise<object> {
  const move: ItemOf<"move"> | null = await loadItem(uuid, "move");
  return {
    uuid,
    name: move?.name ?? name,
    img: move?.img ?? typeIcon("move"),
    about: move ? move.system.trigger : t("FAF.Mafia.Playbook.moveGone"),
  };
}

import { write } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { templatePath, typeIcon } from "../../../core/system.ts";
import { signed } from "../../../lib/numbers.ts";
import type { Reference } from "../../../lib/reference.ts";
import { actorsOf } from "../../../table/data/roster.ts";
import { openSheet } from "../../../ui/sheets/items.ts";
import { BaseItemSheet, type SheetContext } from "../../../ui/sheets/sheet.ts";
import type { Maybe, NumberInput } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import {
  isSameMove,
  listedMoves,
  loadItem,
  loadMove,
  movesOf,
  originalOf,
  playbookOf,
  type Playbook,
} from "../../data/playbook.ts";
import { MOST_WOUNDS, STAT_RANGE, STATS } from "../../rules/terms.ts";
import { showToPlayers, unsharedNotice } from "../sharing.ts";

const NUMBERS = [
  { field: "bucks", min: 0 },
  { field: "wounds", min: 1, max: MOST_WOUNDS },
  { field: "contacts", min: 0 },
  { field: "startingMoves", min: 0 },
] as const;

type MoveRow = Reference & { img: string; about: string; found: string | null; own: boolean };

interface PlaybookContext extends SheetContext {
  stats: (Omit<NumberInput, "value"> & { value: number | null; shown: string })[];
  numbers: NumberInput[];
  moves: MoveRow[];
  writeLabel: Maybe<string>;
  unshared: string | null;
}

export class PlaybookSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 640, height: 740 },
    actions: guarded<PlaybookSheet>({
      writeMove() {
        return this.#writeMove();
      },
      async share() {
        await showToPlayers([this.item, ...(await movesOf(this.item))]);
      },
      removeMove(_event, { dataset }) {
        return this.inTurn(() => this.#unlist(dataset.key));
      },
      async openMove(_event, { dataset }) {
        const move = await loadItem(dataset.key ?? null, "move");
        if (!move) throw new Refusal("FAF.Refusal.itemGone");
        await openSheet(move);
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("mafia/sheets/playbook") } };

  declare readonly item: Playbook;

  protected override readonly acceptedItems = ["move"];
  protected override readonly watched = ["Item"] as const;

  protected override concerns(document: object): boolean {
    return document instanceof Item && !document.parent;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PlaybookContext> {
    const { stats } = this.item.system;
    return {
      ...(await super._prepareContext(options)),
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
      moves: await Promise.all(listedMoves(this.item).map((move) => moveView(move, this.item))),
      unshared: unsharedNotice([this.item, ...(await movesOf(this.item))]),
      writeLabel: game.user.can("ITEM_CREATE") && t("FAF.Mafia.Playbook.writeMove"),
    };
  }

  /** A playbook links to its moves, so that mending one mends it for every character who takes it later. */
  protected override async onDropItem(move: Item): Promise<void> {
    const { uuid, name } = move;
    if (this.#lists(uuid)) throw new Refusal("FAF.Mafia.Playbook.listed", { name });
    await this.inTurn(() => store(this.item, (moves) => [...moves, { uuid, name }]));
    if (!unsharedNotice([this.item])) await showToPlayers([move]);
  }

  #lists(move: string): boolean {
    return this.item.system.moves.some(({ uuid }) => uuid === move);
  }

  /** Its holders' copies stop offering the move too. Whoever has learnt it keeps it. */
  async #unlist(key: string | undefined): Promise<void> {
    const move = this.item.system.moves.find(({ uuid, name }) => (uuid ?? name) === key);
    if (!move) return;
    for (const copy of actorsOf("mafiaCharacter").flatMap((each) => playbookOf(each) ?? []))
      if (copy.isOwner && originalOf(copy) === this.item)
        await store(copy, (moves) => moves.filter((each) => !isSameMove(each, move)));
    await store(this.item, (moves) => moves.filter(({ uuid, name }) => (uuid ?? name) !== key));
  }

  async #writeMove(): Promise<void> {
    const data: object = { type: "move", name: t("TYPES.Item.move"), system: { playbook: this.item.name } };
    const move = await Item.implementation.create(data as Item.CreateData);
    if (!move) return;
    await this.onDropItem(move);
    await openSheet(move, { editing: true });
  }
}

function store(playbook: Playbook, edit: (moves: Reference[]) => Reference[]): Promise<unknown> {
  return write(playbook, { "system.moves": edit(playbook.system.toObject().moves) });
}

async function moveView(listed: Reference, playbook: Playbook): Promise<MoveRow> {
  const move = await loadMove(listed);
  return {
    uuid: listed.uuid ?? listed.name,
    found: move?.uuid ?? null,
    own: playbook.system.moves.includes(listed),
    name: move?.name ?? listed.name,
    img: move?.img ?? typeIcon("move"),
    about: move ? move.system.trigger : t("FAF.Mafia.Playbook.moveGone"),
  };
}

/** Searches the world and the packs for something to add to a sheet. */
import { packsHolding, worldItems } from "../core/catalogue.ts";
import { byName, t } from "../core/i18n.ts";
import { templatePath } from "../core/system.ts";
import { fold } from "../lib/words.ts";
import { rulesetOf, type ItemDescription, type Ruleset } from "./ruleset.ts";
import { openSheet } from "./sheets/items.ts";
import { valuesOf } from "./windows/controls.ts";
import type { Maybe, Option } from "./windows/parts.ts";
import {
  guarded,
  LiveWindow,
  openInView,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "./windows/window.ts";

const PICKER_ID = "faf-picker";

interface Candidate extends ItemDescription {
  item: Item;
  searchable: string;
}

interface Query {
  text?: string;
  /** The chosen value of each filter, by its number. */
  facets?: Record<number, string | null>;
}

export interface PickerTarget {
  holder: Actor | Item;
  type: string;
  /** Does what dropping the item on the sheet would. */
  take(item: Item): unknown;
}

export async function openPicker(target: PickerTarget): Promise<void> {
  const ruleset = rulesetOf(target.holder);
  if (!ruleset) return;
  const items = await itemsEverywhere(target.type);
  const candidates = items.map((item) => {
    const description = ruleset.describe(item);
    const words = [item.name, description.summary, ...Object.values(description.facets)];
    return { ...description, item, searchable: fold(words.join(" ")) };
  });
  await foundry.applications.instances.get(PICKER_ID)?.close();
  const picker = new Picker(ruleset, target, candidates);
  await openInView(picker);
  picker.element.querySelector("input")?.focus();
}

async function itemsEverywhere(type: string): Promise<Item[]> {
  const packed = (await Promise.all(packsHolding(type).map((pack) => pack.getDocuments()))).flat() as Item[];
  const all = [...packed.filter((item) => item.type === type), ...worldItems(type)];
  // The world's list of approved stunts may hold exact copies of the packs'.
  return byName([
    ...new Map(all.map((item) => [JSON.stringify([item.name, item._source.system]), item])).values(),
  ]);
}

type Filter = { label: string; options: Option[] };

interface PickerContext extends WindowContext {
  query: string;
  filters: (Filter & { name: string; value: Maybe<string> })[];
  tally: string;
  found: (Pick<Item, "uuid" | "name" | "img"> & { summary: string; kicker: string; held: boolean })[];
}

class Picker extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: PICKER_ID,
    window: { icon: "fa-solid fa-magnifying-glass" },
    position: { width: 560, height: 640 },
    actions: guarded<Picker>({
      take(_event, target) {
        return this.#withItem(target, (item) => this.#target.take(item));
      },
      read(_event, target) {
        return this.#withItem(target, openSheet);
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("ui/windows/picker") } };

  readonly #target: PickerTarget;
  readonly #candidates: Candidate[];
  #query: Query = {};

  constructor(ruleset: Ruleset, target: PickerTarget, candidates: Candidate[]) {
    super({ classes: ["faf", `faf-${ruleset.id}`] });
    this.#target = target;
    this.#candidates = candidates;
  }

  override get title(): string {
    const { type, holder } = this.#target;
    return t("FAF.Habits.Picker.title", { type: t(`TYPES.Item.${type}`), name: holder.name });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PickerContext> {
    const filters = this.#filters();
    const { text = "", facets = {} } = this.#query;
    const words = fold(text).split(" ");
    const found = this.#candidates.filter(
      (candidate) =>
        words.every((word) => candidate.searchable.includes(word)) &&
        filters.every(({ label }, index) => !facets[index] || candidate.facets[label] === facets[index]),
    );
    const { holder } = this.#target;
    const held = new Set(holder instanceof Actor ? holder.items.map(({ name }) => name) : []);
    return {
      ...(await super._prepareContext(options)),
      query: text,
      filters: filters.map((filter, index) => ({ ...filter, name: `facets.${index}`, value: facets[index] })),
      tally: t("FAF.Habits.Picker.found", { count: found.length }),
      found: found.map(({ item: { uuid, name, img }, summary, facets: own }) => ({
        uuid,
        name,
        img,
        summary,
        kicker: Object.values(own).filter(Boolean).join(" · "),
        held: held.has(name),
      })),
    };
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    const search = (): void => {
      this.#query = valuesOf(this.element);
      void this.render();
    };
    this.element.addEventListener("input", search, { signal });
  }

  #withItem({ dataset }: HTMLElement, action: (item: Item) => unknown): unknown {
    const found = this.#candidates.find(({ item }) => item.uuid === dataset.key);
    return found && action(found.item);
  }

  /** One for each facet that any candidate has. */
  #filters(): Filter[] {
    const labels = new Set(this.#candidates.flatMap(({ facets }) => Object.keys(facets)));
    return [...labels].flatMap((label) => {
      const values = [...new Set(this.#candidates.flatMap(({ facets }) => facets[label] ?? []))].sort();
      return values.length > 0 ? { label, options: values.map((value) => ({ value, label: value })) } : [];
    });
  }
}

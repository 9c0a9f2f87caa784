/** Searches the world and the packs for something to add to a sheet. */
import { fold } from "../../text/words.ts";
import { packsHolding, worldItems } from "../catalogue.ts";
import { rulesetOf } from "../games.ts";
import type { Ruleset } from "../ruleset.ts";
import { openSheet } from "../sheets/open-sheet.ts";
import { templatePath } from "../system.ts";
import { byName, t } from "../text.ts";
import { valuesOf } from "../windows/controls.ts";
import { openInView } from "../windows/detached.ts";
import { LiveWindow, type Actions } from "../windows/live-window.ts";
import type { ItemDescription } from "./habits.ts";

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
  const [habits, items] = await Promise.all([ruleset.habits(), itemsEverywhere(target.type)]);
  const candidates = items.map((item) => {
    const description = habits.describe(item);
    const words = [item.name, description.summary, ...Object.values(description.facets)];
    return { ...description, item, searchable: fold(words.join(" ")) };
  });
  await foundry.applications.instances.get(Picker.DEFAULT_OPTIONS.id)?.close();
  const picker = new Picker(ruleset, target, candidates);
  await openInView(picker);
  picker.element.querySelector("input")?.focus();
}

async function itemsEverywhere(type: string): Promise<Item[]> {
  const packed = (await Promise.all(packsHolding(type).map((pack) => pack.getDocuments()))).flat() as Item[];
  return byName([...worldItems(type), ...packed.filter((item) => item.type === type)]);
}

class Picker extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "faf-picker",
    window: { icon: "fa-solid fa-magnifying-glass" },
    position: { width: 560, height: 640 },
  };
  static override PARTS = { main: { template: templatePath("shared/habits/picker") } };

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

  protected override context(): object {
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

  protected override actions(): Actions {
    const itemAt = ({ dataset }: HTMLElement): Item[] =>
      this.#candidates.flatMap(({ item }) => (item.uuid === dataset.key ? [item] : []));
    return {
      take: (target) => Promise.all(itemAt(target).map((item) => this.#target.take(item))),
      read: (target) => Promise.all(itemAt(target).map((item) => openSheet(item))),
    };
  }

  /** One for each facet that any candidate has. */
  #filters(): { label: string; options: { value: string; label: string }[] }[] {
    const labels = new Set(this.#candidates.flatMap(({ facets }) => Object.keys(facets)));
    return [...labels].flatMap((label) => {
      const values = [...new Set(this.#candidates.flatMap(({ facets }) => facets[label] ?? []))].sort();
      return values.length > 0 ? { label, options: values.map((value) => ({ value, label: value })) } : [];
    });
  }
}

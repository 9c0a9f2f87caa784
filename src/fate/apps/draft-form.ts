/** Fate's part of the window in which a player writes an application. */
import { isItem, itemsOf, type ItemOf } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { draftItem, type Draft, type DraftForm } from "../../table/data/draft.ts";
import type { NumberInput } from "../../ui/windows/parts.ts";
import type { Character } from "../data/cast.ts";
import { APPROACH_BOUNDS, dueRefresh } from "../rules/creation.ts";
import { effectsOfKind, type StuntKind } from "../rules/stunts.ts";
import { APPROACHES, LASTING_KINDS } from "../rules/terms.ts";
import { stuntFields, type StuntFields } from "./sheets/stunt.ts";

/** How many lines the form has for each kind of aspect, written or not. */
const LINES = { concept: 1, trouble: 1, character: 3 };

interface FormContext {
  aspects: { name: string; label: string; value: string; placeholder: string }[];
  tiles: (NumberInput & typeof APPROACH_BOUNDS)[];
  stunts: ItemOf<"stunt">[];
  editor: StuntFields | null;
}

export const form: DraftForm = {
  template: "fate/dialogs/draft",

  context(actor, open): FormContext {
    const { aspects, approaches } = (actor as Character).system;
    return {
      aspects: LASTING_KINDS.flatMap((kind) => {
        const written = aspects.filter(({ system }) => system.kind === kind);
        return Array.from({ length: Math.max(LINES[kind], written.length) }, (_, index) => ({
          name: `aspects.${kind}.${index}`,
          label: t(`FAF.Fate.AspectKind.${kind}`),
          value: written[index]?.name ?? "",
          placeholder: kind === "character" ? "" : t(`FAF.Fate.Sheet.Write.${kind}`),
        }));
      }),
      tiles: APPROACHES.map((approach) => ({
        name: `system.approaches.${approach}`,
        label: t(`FAF.Fate.Approach.${approach}`),
        value: approaches[approach],
        ...APPROACH_BOUNDS,
      })),
      stunts: itemsOf(actor, "stunt"),
      editor: isItem(open, "stunt") ? stuntFields(open) : null,
    };
  },

  edit(draft, name, value, item) {
    const [list, kind = "", index] = name.split(".");
    if (list === "aspects") writeAspect(draft, kind, Number(index), String(value));
    else if (name === "kind" && item) item.system.effect = effectsOfKind(value as StuntKind)[0];
    else return false;
    return true;
  },

  /** Refresh follows the stunts, and a new character has a full hand. */
  balance({ system, items }) {
    system.refresh = system.fatePoints = dueRefresh(items.filter(({ type }) => type === "stunt").length);
  },
};

/** An emptied line removes its aspect. */
function writeAspect(draft: Draft, kind: string, index: number, name: string): void {
  const ofKind = draft.items.filter(
    ({ type, system }) => type === "aspect" && (system.kind ?? "character") === kind,
  );
  const aspect = ofKind[index];
  if (!name) draft.items = draft.items.filter((item) => item !== aspect);
  else if (aspect) aspect.name = name;
  else draft.items.push(draftItem({ name, type: "aspect", system: { kind } }));
}

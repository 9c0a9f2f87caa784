import { packedEntries, worldItems } from "../../../core/catalogue.ts";
import { isItem, itemsOf, type ItemOf } from "../../../core/documents.ts";
import { say, t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { signed } from "../../../lib/numbers.ts";
import { byTerm } from "../../../lib/objects.ts";
import { confirmSecond, openSheet } from "../../../ui/sheets/items.ts";
import { askForm } from "../../../ui/windows/dialogs.ts";
import { documentOptions, type Maybe, type Option, type OptionGroup } from "../../../ui/windows/parts.ts";
import type { Character } from "../../data/cast.ts";
import { grantName, methodName } from "../../data/names.ts";
import {
  advance,
  isChangeable,
  standingOf,
  type AdvancementChoices,
  type StuntData,
} from "../../requests/advancement.ts";
import { advanced, objectionTo, partsOf, type Choices, type Grant } from "../../rules/advancement.ts";
import { APPROACH_BOUNDS } from "../../rules/creation.ts";
import { APPROACHES, type Approach } from "../../rules/terms.ts";

const OWN_STUNT = "own";

interface StuntPick {
  /** A UUID, `OWN_STUNT`, or empty for none. */
  source: string;
  name?: string;
}

/** A field is missing while the dialog does not show it. */
interface AdvancementForm {
  swapFirst?: Approach | null;
  swapSecond?: Approach | null;
  aspectChange?: "add" | "rewrite" | "remove" | null;
  aspect?: string;
  aspectName?: string;
  oldStunt?: string | null;
  replacement?: StuntPick;
  newStunt?: StuntPick;
  refresh?: boolean;
  extraStunt?: StuntPick;
  raise?: Approach | null;
  concept?: string;
}

/** Offers exactly what the granted step allows, and spends it. */
export async function askAdvancement(actor: Character, id: string | undefined): Promise<void> {
  const granted = actor.system.advancements.find((each) => each.id === id && !each.spent);
  if (!granted) throw new Refusal("FAF.Fate.Advancement.Objection.spent");
  const step = granted.milestone ?? granted.step;
  const sources = stuntSources();
  const form = await askForm<AdvancementForm>({
    game: "fate",
    title: granted.milestone
      ? t("FAF.Fate.Milestone.title", { name: actor.name, grant: grantName(step) })
      : t("FAF.Fate.Advancement.title", { name: actor.name, step }),
    submit: t("FAF.Fate.Advancement.spend"),
    icon: "fa-stairs",
    width: 520,
    template: "fate/dialogs/advancement",
    context: async (values = {}) => ({ sources, ...(await viewOf(actor, step, values)) }),
    validate: (values) => problemWith(actor, step, values),
    async act(values) {
      const choices = await choicesOf(values);
      const kept = itemsOf(actor, "stunt").filter(({ uuid }) => uuid !== values.oldStunt);
      for (const stunt of [choices.stunt?.replacement, choices.newStunt, choices.extraStunt])
        if (stunt && !(await confirmSecond(actor, stunt.name, kept))) return false;
      return advance.send({ actor: actor.uuid, advancement: granted.id, choices });
    },
  });
  if (!form) return;

  const ownNames = [form.replacement, form.newStunt, form.extraStunt].flatMap((pick) =>
    pick?.source === OWN_STUNT ? [pick.name?.trim()] : [],
  );
  for (const stunt of itemsOf(actor, "stunt").filter(({ name }) => ownNames.includes(name))) {
    await openSheet(stunt, { editing: true });
  }
}

function problemWith(actor: Character, step: Grant, form: AdvancementForm): string | null {
  if (!form.swapFirst !== !form.swapSecond) return t("FAF.Fate.Advancement.Objection.sameApproach");
  const outline = outlineOf(form);
  if (!Object.values(outline).some(Boolean)) return t("FAF.Fate.Advancement.nothingChosen");
  const objection = objectionTo(standingOf(actor), step, outline);
  return objection && t(`FAF.Fate.Advancement.Objection.${objection}`);
}

type StuntPickView = { isOwn: boolean; sentence: Maybe<string> };

interface AdvancementView
  extends
    Record<"approaches" | "raisable" | "aspects" | "aspectChanges" | "stunts", Option[]>,
    Record<"replacement" | "newStunt" | "extraStunt", StuntPickView> {
  form: AdvancementForm;
  isMilestone: boolean;
  offers: Record<string, boolean>;
  refresh: Maybe<string>;
}

async function viewOf(actor: Character, step: Grant, form: AdvancementForm): Promise<AdvancementView> {
  const before = standingOf(actor);
  const outline = outlineOf(form);
  const swapped = advanced(before, { swap: outline.swap }).approaches;
  const refresh = { from: before.refresh, to: advanced(before, outline).refresh };
  const aspects = documentOptions(actor.system.aspects.filter(isChangeable));
  const changes =
    typeof step === "string" ? ["rewrite"] : aspects.length > 0 ? ["add", "rewrite", "remove"] : ["add"];
  return {
    form,
    isMilestone: typeof step === "string",
    offers: byTerm(partsOf(step), () => true),
    approaches: approachOptions(before.approaches),
    raisable: approachOptions(swapped, APPROACH_BOUNDS.max),
    aspects,
    aspectChanges: changes.map((value) => ({
      value,
      label: t(`FAF.Fate.Advancement.AspectChange.${value}`),
    })),
    stunts: documentOptions(itemsOf(actor, "stunt")),
    replacement: await stuntPickView(form.replacement),
    newStunt: await stuntPickView(form.newStunt),
    extraStunt: await stuntPickView(form.extraStunt),
    refresh: refresh.from !== refresh.to && t("FAF.Fate.Advancement.Gain.refresh", refresh),
  };
}

function approachOptions(bonuses: Record<Approach, number>, ceiling = Infinity): Option[] {
  return APPROACHES.map((value) => ({
    value,
    label: `${say(methodName(value))} ${signed(bonuses[value])}`,
    disabled: bonuses[value] >= ceiling,
  }));
}

/** As much of the choices as the rules need, with no stunt loaded yet. */
function outlineOf(form: AdvancementForm): Choices & Pick<AdvancementChoices, "aspect" | "concept"> {
  const { swapFirst, swapSecond, oldStunt, refresh } = form;
  return {
    swap: swapFirst && swapSecond ? [swapFirst, swapSecond] : undefined,
    aspect: aspectChoiceOf(form),
    stunt: oldStunt ? { replacement: form.replacement?.source } : undefined,
    newStunt: form.newStunt?.source,
    refresh,
    extraStunt: refresh && form.extraStunt?.source,
    raise: form.raise ?? undefined,
    concept: form.concept?.trim() ? form.concept : undefined,
  };
}

function aspectChoiceOf(form: AdvancementForm): AdvancementChoices["aspect"] {
  const { aspectChange: change, aspect: item = "", aspectName: name = "" } = form;
  if (change === "add") return { change, name };
  if (change === "rewrite") return { change, item, name };
  return change ? { change, item } : undefined;
}

async function choicesOf(form: AdvancementForm): Promise<AdvancementChoices> {
  const { swap, aspect, refresh, raise, concept } = outlineOf(form);
  const [replacement, newStunt, extraStunt] = await Promise.all(
    [form.replacement, form.newStunt, form.extraStunt].map(async (pick) =>
      pick?.source ? stuntDataOf(pick) : undefined,
    ),
  );
  const stunt = form.oldStunt ? { item: form.oldStunt, replacement } : undefined;
  return { swap: swap && [...swap], aspect, stunt, newStunt, refresh, extraStunt, raise, concept };
}

function stuntSources(): OptionGroup[] {
  return [
    { title: t("FAF.Fate.Source.world"), options: documentOptions(worldItems("stunt")) },
    { title: t("FAF.Fate.Source.packs"), options: documentOptions(packedEntries("stunt")) },
  ];
}

async function stuntPickView(pick: StuntPick | undefined): Promise<StuntPickView> {
  return { isOwn: pick?.source === OWN_STUNT, sentence: (await readyStunt(pick))?.system.sentence };
}

async function stuntDataOf(pick: StuntPick): Promise<StuntData> {
  if (pick.source === OWN_STUNT) return { name: pick.name ?? "" };
  const stunt = await readyStunt(pick);
  if (!stunt) throw new Refusal("FAF.Refusal.itemGone");
  return { name: stunt.name, img: stunt.img ?? undefined, system: { ...stunt.system.toObject() } };
}

async function readyStunt(pick: StuntPick | undefined): Promise<ItemOf<"stunt"> | null> {
  const found: unknown =
    pick?.source && pick.source !== OWN_STUNT && (await foundry.utils.fromUuid(pick.source));
  return isItem(found, "stunt") ? found : null;
}

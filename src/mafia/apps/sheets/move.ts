import { write, type ItemOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { Refusal } from "../../../core/refusal.ts";
import { templatePath } from "../../../core/system.ts";
import { BaseItemSheet, type SheetContext } from "../../../ui/sheets/sheet.ts";
import type { Control } from "../../../ui/windows/controls.ts";
import { optionsOf, type Chip, type Option, type Tone } from "../../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../../ui/windows/window.ts";
import { effect, picksDue, type Effect, type Move, type Option as MoveOption } from "../../rules/move.ts";
import { recipientOf } from "../../rules/play.ts";
import {
  BANDS,
  EFFECT_KINDS,
  isStat,
  ROLL_KINDS,
  SCOPES,
  STATS,
  SUBJECTS,
  type Band,
} from "../../rules/terms.ts";
import { BAND_TONES, describeEffects, moveChips } from "../effects.ts";
import { showToPlayers, unsharedNotice } from "../sharing.ts";

type MoveItem = ItemOf<"move">;
type Holder = Record<string, unknown>;
type EffectRow = Effect & { path: string; hasSubject: boolean };
type OptionView = { path: string; text: string; summary: string; effects: EffectRow[] };
type Choices = Record<"roll" | "stat" | "kind" | "subject" | "scope", Option[]>;
type MoveContext = { chips: Chip[]; bands: BandView[]; choices: Choices };

interface BandView extends OptionView {
  range: string;
  title: string;
  bandTone: Tone;
  picks: number;
  prompt: string;
  options: (OptionView & { title: string })[];
}

/** A move's outcomes hold lists within lists. Paths here look like `outcomes.partial.options.0.effects`. */
export class MoveSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 600, height: 700 },
    actions: guarded<MoveSheet>({
      addEffect(_event, { dataset }) {
        return this.inTurn(() => addEffect(this.item, dataset.key ?? ""));
      },
      share() {
        return showToPlayers([this.item]);
      },
      addOption(_event, { dataset }) {
        return this.inTurn(() => addOption(this.item, dataset.key ?? ""));
      },
      removeEntry(_event, { dataset }) {
        return this.inTurn(() => removeEntry(this.item, dataset.key ?? ""));
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("mafia/sheets/move") } };

  declare readonly item: MoveItem;

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<SheetContext & MoveContext & { unshared: string | null }> {
    const unshared = unsharedNotice([this.item]);
    return { ...(await super._prepareContext(options)), ...moveContext(this.item.system), unshared };
  }

  protected override saveField(name: string, value: unknown, control: Control): unknown {
    return name.startsWith("outcomes.")
      ? setOutcomeField(this.item, name, value)
      : super.saveField(name, value, control);
  }
}

function moveContext(move: Move): MoveContext {
  return {
    chips: moveChips(move),
    bands: (move.roll === "none" ? (["success"] as const) : BANDS).map((band) => bandContext(move, band)),
    choices: {
      roll: optionsOf(ROLL_KINDS, (kind) => `FAF.Mafia.RollKind.${kind}`),
      stat: optionsOf(STATS, (stat) => `FAF.Mafia.Stat.${stat}`),
      kind: optionsOf(EFFECT_KINDS, (kind) => `FAF.Mafia.Editor.Kind.${kind}`),
      subject: optionsOf(SUBJECTS, (subject) => `FAF.Mafia.Editor.Subject.${subject}`),
      scope: optionsOf(SCOPES, (scope) =>
        isStat(scope) ? `FAF.Mafia.Stat.${scope}` : `FAF.Mafia.Editor.Scope.${scope}`,
      ),
    },
  };
}

function bandContext({ roll, outcomes }: Move, band: Band): BandView {
  const outcome = outcomes[band];
  const path = `outcomes.${band}`;
  const count = picksDue(outcome);
  return {
    ...optionContext(outcome, path),
    range: roll === "none" ? "" : t(`FAF.Mafia.Range.${band}`),
    title: t(roll === "none" ? "FAF.Mafia.Editor.result" : `FAF.Mafia.Band.${band}`),
    bandTone: BAND_TONES[band],
    picks: outcome.picks,
    prompt: count > 0 ? t("FAF.Mafia.Card.pick", { count }) : "",
    options: outcome.options.map((option, index) => ({
      ...optionContext(option, `${path}.options.${index}`),
      title: t("FAF.Mafia.Editor.option", { number: index + 1 }),
    })),
  };
}

function optionContext({ text, effects }: MoveOption, path: string): OptionView {
  return {
    path,
    text,
    summary: describeEffects(effects),
    effects: effects.map((each, index) => ({
      ...each,
      path: `${path}.effects.${index}`,
      hasSubject: recipientOf(each) === each.subject,
    })),
  };
}

function setOutcomeField(item: MoveItem, path: string, value: unknown): Promise<void> {
  return editAt(item, path, (holder, key) => (holder[key] = value));
}

/** `path` is that of an outcome or an option. */
function addEffect(item: MoveItem, path: string): Promise<void> {
  return editAt(item, `${path}.effects`, ({ effects }) => (effects as unknown[]).push(effect("heat", 1)));
}

/** A list of options is there to be picked from, so the first one turns picking on. */
function addOption(item: MoveItem, path: string): Promise<void> {
  return editAt(item, `${path}.options`, (outcome) => {
    if ((outcome.options as MoveOption[]).push({ text: "", effects: [] }) === 1) outcome.picks ||= 1;
  });
}

function removeEntry(item: MoveItem, path: string): Promise<void> {
  return editAt(item, path, (list, index) => (list as unknown as unknown[]).splice(Number(index), 1));
}

/** Foundry replaces a list whole, so the edit is made on a copy of all the outcomes. */
async function editAt(
  item: MoveItem,
  path: string,
  edit: (holder: Holder, key: string) => unknown,
): Promise<void> {
  const { outcomes } = item.system.toObject();
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const holder = keys.reduce<Holder | undefined>((outer, key) => outer?.[key] as Holder | undefined, {
    outcomes,
  });
  if (!holder || !(last in holder)) throw new Refusal("FAF.Mafia.Editor.gone");
  edit(holder, last);
  await write(item, { "system.outcomes": outcomes });
}

import { isItem } from "../../core/documents.ts";
import {
  booleanField,
  choiceField,
  countField,
  groupField,
  integerField,
  richTextField,
  textField,
  type BooleanField,
  type ChoiceField,
  type GroupField,
  type IntegerField,
  type RichTextField,
  type TextField,
} from "../../core/fields.ts";
import { t } from "../../core/i18n.ts";
import { signed } from "../../lib/numbers.ts";
import { wordPattern } from "../../lib/words.ts";
import {
  otherActionOf,
  scopeOf,
  shapeOf,
  STUNT_BOUNDS,
  STUNT_EFFECTS,
  usesLeft,
  type KnownStunt,
  type Stunt,
  type StuntEffect,
  type StuntKind,
} from "../rules/stunts.ts";
import {
  ACTIONS,
  APPROACHES,
  SEVERITIES,
  type Action,
  type Approach,
  type Severity,
} from "../rules/terms.ts";

/** An aspect that already speaks of its bearer, or is a sentence, cannot follow «Я —». */
const IS_STATEMENT = wordPattern("я|меня|мне|мной|мо[йяию]|мое|\\p{Pd}");

type Schema = {
  effect: ChoiceField<StuntEffect>;
  /** The aspect that the stunt grows from. */
  aspect: TextField;
  /** When it applies, as words that can end a clause: "in close combat". */
  circumstance: TextField;
  approach: ChoiceField<Approach | null>;
  action: ChoiceField<Action | null>;
  otherAction: ChoiceField<Action | null>;
  amount: IntegerField;
  severity: ChoiceField<Severity>;
  uses: GroupField<{ spent: IntegerField; max: IntegerField }>;
  /** The name of the aspect that it creates. */
  creates: TextField;
  /** What it allows, as words that can follow "I can". */
  benefit: TextField;
  /** An NPC's stunt that the players do not know of. */
  hidden: BooleanField;
  description: RichTextField;
};

export class StuntModel extends foundry.abstract.TypeDataModel<Schema, Item> {
  static override LOCALIZATION_PREFIXES = ["FAF.Fate.Stunt"];

  static override defineSchema(): Schema {
    return {
      effect: choiceField(STUNT_EFFECTS, "bonus", "FAF.Fate.Stunt.Effect"),
      aspect: textField(),
      circumstance: textField(),
      approach: choiceField(APPROACHES, null, "FAF.Fate.Approach"),
      action: choiceField(ACTIONS, null, "FAF.Fate.Action"),
      otherAction: choiceField(ACTIONS, null, "FAF.Fate.Action"),
      amount: integerField(2, STUNT_BOUNDS),
      severity: choiceField(SEVERITIES, "mild", "FAF.Fate.Severity"),
      uses: groupField({
        spent: countField(),
        max: integerField(1, STUNT_BOUNDS),
      }),
      creates: textField(),
      benefit: textField(),
      hidden: booleanField(),
      description: richTextField(),
    };
  }

  get kind(): StuntKind {
    return shapeOf(this.effect).kind;
  }

  /** Null for a stunt that does not run out. */
  get usesLeft(): number | null {
    return usesLeft(this);
  }

  get usable(): boolean {
    return this.usesLeft !== 0;
  }

  /** What the stunt does, as one sentence of plain text in the reader's language. */
  get sentence(): string {
    const aspect: unknown = this.parent.actor?.items.getName(this.aspect);
    return stuntSentence(this, !isItem(aspect, "aspect") || aspect.system.kind === "concept");
  }

  /** The stunt as the rules take it. */
  get known(): KnownStunt {
    const { effect, approach, action, otherAction, amount, severity, uses, parent } = this;
    return {
      uuid: parent.uuid,
      name: parent.name,
      effect,
      approach,
      action,
      otherAction,
      amount,
      severity,
      uses,
    };
  }
}

type WordedStunt = Stunt & Record<"aspect" | "circumstance" | "creates" | "benefit", string>;

/** People end a field with a full stop, though it goes in the middle of a sentence. */
function clause(text: string): string {
  return text.replace(/[\s.]+$/, "");
}

/** "flashily create an advantage" */
function deedOf(stunt: Stunt): string {
  const { approach, action } = scopeOf(stunt);
  const first = t(`FAF.Fate.Stunt.Verb.${stunt.effect === "heal" ? "treat" : (action ?? "any")}`);
  const other = otherActionOf(stunt);
  const verb = other
    ? t("FAF.Fate.Stunt.either", { first, second: t(`FAF.Fate.Stunt.Verb.${other}`) })
    : first;
  return approach ? `${t(`FAF.Fate.Stunt.Adverb.${approach}`)} ${verb}` : verb;
}

/** A circumstance that is a clause of its own is set off by a comma, as Russian requires. */
function circumstanceOf(text: string): string {
  if (!text) return "";
  return `${/^(если|когда|пока|чтобы|где)\s/i.test(text) ? "," : ""} ${text}`;
}

function timesOf(count: number): string {
  return t(`FAF.Fate.Stunt.Times.${["once", "twice", "thrice"][count - 1] ?? "more"}`, { count });
}

/** Of a character's aspects, only the high concept is sure to say who they are. */
export function stuntSentence(stunt: WordedStunt, saysWho = true): string {
  const body = t(`FAF.Fate.Stunt.Sentence.${stunt.effect}`, {
    deed: deedOf(stunt),
    circumstance: circumstanceOf(clause(stunt.circumstance)),
    bonus: signed(stunt.amount),
    shifts: t("FAF.Fate.Stunt.shifts", { count: stunt.amount }),
    times: timesOf(stunt.uses.max),
    consequence: t(`FAF.Fate.Stunt.Consequence.${stunt.severity}`),
    creates: stunt.creates || "…",
    benefit: clause(stunt.benefit) || "…",
  });
  const { aspect } = stunt;
  const reason = saysWho && !IS_STATEMENT.test(aspect) ? "because" : "since";
  const sentence = aspect ? t(`FAF.Fate.Stunt.${reason}`, { aspect, body }) : body;
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}${sentence.endsWith("…") ? "" : "."}`;
}

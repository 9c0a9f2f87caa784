import type { Changes } from "../../commands/changes.ts";
import { Card } from "../../foundry/cards/card.ts";
import { requireGM } from "../../foundry/documents.ts";
import { choiceField, phraseField, textField } from "../../foundry/fields.ts";
import type { ChoiceField, JsonField, TextField } from "../../foundry/fields.ts";
import type { GameId } from "../../foundry/ruleset.ts";
import { templatePath } from "../../foundry/system.ts";
import { say, t, type Phrase } from "../../foundry/text.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const OCCASIONS = ["scene", "episode", "award", "grant", "advancement"] as const;
type Occasion = (typeof OCCASIONS)[number];

type Schema = {
  occasion: ChoiceField<Occasion>;
  /** The scene's name, or the GM's reason. */
  about: TextField;
  groups: foundry.data.fields.ArrayField<
    foundry.data.fields.SchemaField<{
      name: TextField;
      lines: foundry.data.fields.ArrayField<JsonField<Phrase>>;
    }>
  >;
};

export interface SummaryGroup {
  name: string;
  lines: Phrase[];
}

/** Tells the table what a piece of book-keeping changed for whom, and lets it be undone. */
export class SummaryCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      occasion: choiceField(OCCASIONS, "scene"),
      about: textField(),
      groups: new ArrayField(new SchemaField({ name: textField(), lines: new ArrayField(phraseField()) })),
    };
  }

  get game(): GameId {
    return "fate";
  }

  get template(): string {
    return templatePath("fate/cards/summary");
  }

  view(): object {
    return {
      title: t(`FAF.Fate.Summary.${this.occasion}`),
      about: this.about,
      groups: this.groups.map(({ name, lines }) => ({
        name,
        effects: lines.map((line) => ({ text: say(line) })),
      })),
    };
  }

  /** Only what a player did themselves is theirs to take back, even if nobody else was touched. */
  override planUndo(sender: User): void {
    if (this.occasion !== "advancement") requireGM(sender);
  }
}

export function postSummary(
  changes: Changes,
  occasion: Occasion,
  about: string,
  groups: SummaryGroup[],
): void {
  const changed = groups.filter(({ lines }) => lines.length > 0);
  changes.post({ type: "fateSummary", system: { occasion, about, groups: changed } });
}

import type { CardActions, Waiting } from "../../foundry/cards/card.ts";
import { requireActor } from "../../foundry/documents.ts";
import { booleanField, textField, type BooleanField, type TextField } from "../../foundry/fields.ts";
import { templatePath } from "../../foundry/system.ts";
import { phrase } from "../../foundry/text.ts";
import { chooseAdvance, hasAdvance } from "../family/advances.ts";
import { characterAt, partyView } from "../family/parties.ts";
import { listField, referenceFields, type ListField, type ReferenceFields } from "../models/fields.ts";
import type { Character } from "../people.ts";
import { RulingCard } from "./ruling-card.ts";

type Schema = {
  job: TextField;
  /** `advanced` marks those whose XP from this job made an advance. */
  crew: ListField<ReferenceFields & { advanced: BooleanField }>;
};

/** The family has pulled off a job. */
export class JobCard extends RulingCard<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      job: textField(),
      crew: listField({ ...referenceFields(), advanced: booleanField() }),
    };
  }

  get template(): string {
    return templatePath("mafia/cards/job");
  }

  /** Those who have yet to choose the advance that this job gave them. */
  get choosing(): Character[] {
    const advanced = this.crew.flatMap((each) => (each.advanced && characterAt(each)) || []);
    return advanced.filter((character) => hasAdvance(character, this.id));
  }

  override get actions(): CardActions {
    return { chooseAdvance: ({ data }) => chooseAdvance(requireActor(data.key, "mafiaCharacter")) };
  }

  override waitingFor(): Waiting[] {
    return this.choosing.map(({ uuid }) => ({ actor: uuid, what: phrase("FAF.Mafia.Advance.choose") }));
  }

  view(): object {
    const mine = this.choosing.filter(({ isOwner }) => isOwner).map(({ uuid }) => uuid);
    const crew = this.crew.map((each) => ({
      ...partyView(each),
      advanced: each.advanced,
      chooses: mine.some((uuid) => uuid === each.uuid),
    }));
    return { job: this.job, crew };
  }
}

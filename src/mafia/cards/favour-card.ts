import type { CardActions, Waiting } from "../../foundry/cards/card.ts";
import { choiceField, textField, type ChoiceField, type TextField } from "../../foundry/fields.ts";
import { templatePath } from "../../foundry/system.ts";
import { phrase, t } from "../../foundry/text.ts";
import { partyView } from "../family/parties.ts";
import { groupField, referenceFields, type GroupField, type ReferenceFields } from "../models/fields.ts";
import { send } from "../on-demand.ts";
import { FAVOUR_ANSWERS, type FavourAnswer } from "../rules/contacts.ts";
import { RulingCard } from "./ruling-card.ts";

const TONES = { pending: "mixed", forDebt: "good", free: "good", refused: "bad" } as const;

type Schema = {
  asker: GroupField<ReferenceFields>;
  contact: GroupField<ReferenceFields>;
  wish: TextField;
  answer: ChoiceField<FavourAnswer | null>;
};

/** A favour asked of a contact, for the GM to answer. */
export class FavourCard extends RulingCard<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      asker: groupField(referenceFields()),
      contact: groupField(referenceFields()),
      wish: textField(),
      answer: choiceField(FAVOUR_ANSWERS, null),
    };
  }

  get template(): string {
    return templatePath("mafia/cards/favour");
  }

  override get settled(): boolean {
    return this.answer !== null;
  }

  override get actions(): CardActions {
    return { answer: ({ data }) => send.answerFavour({ card: this.uuid, answer: data.key as FavourAnswer }) };
  }

  override waitingFor(): Waiting[] {
    const what = phrase("FAF.Mafia.Contact.waiting", { name: this.contact.name });
    return this.settled ? [] : [{ actor: null, what }];
  }

  view(): object {
    const state = this.answer ?? "pending";
    const answers = FAVOUR_ANSWERS.map((key) => ({
      key,
      label: t(`FAF.Mafia.Contact.Answer.${key}`),
      primary: key === "forDebt",
    }));
    return {
      asker: partyView(this.asker),
      contact: partyView(this.contact),
      wish: this.wish,
      verdict: { label: t(`FAF.Mafia.Contact.State.${state}`), tone: TONES[state] },
      answers: !this.settled && game.user.isGM ? answers : [],
    };
  }
}

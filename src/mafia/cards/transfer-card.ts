import type { CardActions, Waiting } from "../../foundry/cards/card.ts";
import { choiceField, integerField, textField } from "../../foundry/fields.ts";
import type { ChoiceField, IntegerField, TextField } from "../../foundry/fields.ts";
import { templatePath } from "../../foundry/system.ts";
import { phrase, t } from "../../foundry/text.ts";
import { partyView } from "../family/parties.ts";
import { groupField, referenceFields, type GroupField, type ReferenceFields } from "../models/fields.ts";
import { send } from "../on-demand.ts";
import { RulingCard } from "./ruling-card.ts";

const TONES = { pending: "mixed", paid: "good", declined: "bad" } as const;

type Schema = {
  from: GroupField<ReferenceFields>;
  to: GroupField<ReferenceFields>;
  amount: IntegerField;
  reason: TextField;
  state: ChoiceField<keyof typeof TONES>;
};

/** A receipt for bucks that have changed hands, or a deal with an NPC that waits for the GM. */
export class TransferCard extends RulingCard<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      from: groupField(referenceFields()),
      to: groupField(referenceFields()),
      amount: integerField(1, { min: 1 }),
      reason: textField(),
      state: choiceField(["pending", "paid", "declined"], "pending"),
    };
  }

  get template(): string {
    return templatePath("mafia/cards/transfer");
  }

  override get settled(): boolean {
    return this.state !== "pending";
  }

  get terms(): string {
    return `${this.from.uuid} ${this.to.uuid} ${this.amount}`;
  }

  override get actions(): CardActions {
    const answer = (confirmed: boolean, terms = ""): unknown =>
      send.answerTransfer({ card: this.uuid, terms, confirmed });
    return { confirm: ({ data }) => answer(true, data.key), decline: () => answer(false) };
  }

  override waitingFor(): Waiting[] {
    return this.settled ? [] : [{ actor: null, what: phrase("FAF.Mafia.Transfer.waiting") }];
  }

  view(): object {
    return {
      from: partyView(this.from),
      to: partyView(this.to),
      sum: t("FAF.Mafia.Transfer.bucks", { count: this.amount }),
      reason: this.reason,
      verdict: { label: t(`FAF.Mafia.Transfer.State.${this.state}`), tone: TONES[this.state] },
      terms: !this.settled && game.user.isGM && this.terms,
    };
  }
}

import { cardOf, type CardActions, type CardEvent, type Waiting } from "../../foundry/cards/card.ts";
import { requireActor } from "../../foundry/documents.ts";
import { booleanField, choiceField, textField } from "../../foundry/fields.ts";
import type { BooleanField, ChoiceField, TextField } from "../../foundry/fields.ts";
import { templatePath } from "../../foundry/system.ts";
import { phrase, t } from "../../foundry/text.ts";
import { characterAt, partyView } from "../family/parties.ts";
import { listField, referenceFields, type ListField, type ReferenceFields } from "../models/fields.ts";
import { promptPlay, send } from "../on-demand.ts";
import type { Party } from "../rules/debts.ts";
import { STATS, type Stat } from "../rules/terms.ts";
import { RulingCard } from "./ruling-card.ts";

type Schema = {
  stat: ChoiceField<Stat>;
  illegal: BooleanField;
  stakes: TextField;
  called: ListField<ReferenceFields & { state: ChoiceField<"waiting" | "rolled" | "excused"> }>;
};

/** The GM's request for a roll, with a button for each who is asked. */
export class RollCallCard extends RulingCard<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      stat: choiceField(STATS, "might"),
      illegal: booleanField(),
      stakes: textField(),
      called: listField({
        ...referenceFields(),
        state: choiceField(["waiting", "rolled", "excused"], "waiting"),
      }),
    };
  }

  get template(): string {
    return templatePath("mafia/cards/roll-call");
  }

  /** Nobody, on a card that a player has made up in the GM's name. */
  get awaited(): Party[] {
    return this.parent.author?.isGM ? this.called.filter(({ state }) => state === "waiting") : [];
  }

  override get settled(): boolean {
    return this.awaited.length === 0;
  }

  override get actions(): CardActions {
    return {
      roll: (event) => this.roll(event),
      excuse: ({ data }) => send.answerCall({ card: this.uuid, actor: data.key ?? "", state: "excused" }),
    };
  }

  override waitingFor(): Waiting[] {
    const what = phrase("FAF.Mafia.Call.what", { stat: phrase(`FAF.Mafia.Stat.${this.stat}`) });
    return this.awaited.map(({ uuid }) => ({ actor: uuid, what }));
  }

  view(): object {
    const called = this.called.map((each) => ({
      ...partyView(each),
      progress: t(`FAF.Mafia.Call.State.${each.state}`),
      mayRoll: this.awaited.includes(each) && characterAt(each)?.isOwner,
      mayExcuse: this.awaited.includes(each) && game.user.isGM,
    }));
    const what = t("FAF.Mafia.Call.what", { stat: t(`FAF.Mafia.Stat.${this.stat}`) });
    return { what, illegal: this.illegal, stakes: this.stakes, called };
  }

  private async roll({ data, shiftKey }: CardEvent): Promise<void> {
    const actor = requireActor(data.key, "mafiaCharacter");
    const rolled = await promptPlay(actor, "stat", { stat: this.stat, illegal: this.illegal, ask: shiftKey });
    if (!rolled || cardOf(rolled)?.visibility === "self") return;
    // With no GM online the roll stands, and only their card cannot be ticked off.
    if (game.users.activeGM) await send.answerCall({ card: this.uuid, actor: actor.uuid, state: "rolled" });
  }
}

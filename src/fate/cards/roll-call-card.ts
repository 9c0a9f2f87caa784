import { Card, cardOf, type CardActions, type Waiting } from "../../foundry/cards/card.ts";
import { findActor, requireActor } from "../../foundry/documents.ts";
import { booleanField, choiceField, integerField, textField, uuidField } from "../../foundry/fields.ts";
import type { BooleanField, ChoiceField, IntegerField, TextField, UuidField } from "../../foundry/fields.ts";
import type { GameId } from "../../foundry/ruleset.ts";
import { templatePath } from "../../foundry/system.ts";
import { numeral, phrase, say, signed, t } from "../../foundry/text.ts";
import { methodName } from "../labels.ts";
import { play, send } from "../on-demand.ts";
import { ACTIONS, APPROACHES, isApproach, type Action, type Approach } from "../rules/terms.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

type Schema = {
  asked: foundry.data.fields.ArrayField<
    foundry.data.fields.SchemaField<{ actor: UuidField; name: TextField; answered: BooleanField }>
  >;
  action: ChoiceField<Action>;
  /** With none, each player picks their own. */
  approach: ChoiceField<Approach | null>;
  difficulty: IntegerField;
  reason: TextField;
  /** The GM waits no longer. */
  closed: BooleanField;
};

/** The GM asks some characters for a roll. Each answers with one click. */
export class RollCallCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      asked: new ArrayField(
        new SchemaField({ actor: uuidField(), name: textField(), answered: booleanField() }),
      ),
      action: choiceField(ACTIONS, "overcome"),
      approach: choiceField(APPROACHES, null),
      difficulty: integerField(),
      reason: textField(),
      closed: booleanField(),
    };
  }

  get game(): GameId {
    return "fate";
  }

  get template(): string {
    return templatePath("fate/cards/roll-call");
  }

  override get actions(): CardActions {
    return {
      answer: ({ data }) => this.#answer(data.actor ?? "", data.key),
      stopWaiting: () => send.closeRollCall({ card: this.uuid }),
    };
  }

  override waitingFor(): Waiting[] {
    const what = phrase("FAF.Fate.RollCall.waiting", { difficulty: numeral(this.difficulty) });
    return this.asked.filter(({ actor }) => this.awaits(actor)).map(({ actor }) => ({ actor, what }));
  }

  awaits(uuid: string | null): boolean {
    const open = !this.closed && !this.undone && findActor(uuid) !== null;
    return open && this.asked.some(({ actor, answered }) => actor === uuid && !answered);
  }

  view(): object {
    return {
      action: t(`FAF.Fate.Action.${this.action}`),
      difficulty: numeral(this.difficulty),
      reason: this.reason,
      mayClose: game.user.isGM && this.waitingFor().length > 0,
      asked: this.asked.map((each) => ({
        ...each,
        awaited: this.awaits(each.actor),
        approaches: this.#approachesFor(each.actor),
      })),
    };
  }

  #approachesFor(uuid: string | null): object[] {
    const actor = findActor(uuid, "fateCharacter");
    if (!actor?.isOwner || !this.awaits(uuid)) return [];
    return (this.approach ? [this.approach] : APPROACHES).map((key) => ({
      key,
      label: say(methodName(key)),
      bonus: signed(actor.system.approaches[key]),
    }));
  }

  async #answer(uuid: string, approach: unknown): Promise<void> {
    if (!isApproach(approach)) return;
    const { action, difficulty } = this;
    const rolled = await play.rollFate(requireActor(uuid, "fateCharacter"), { approach, action, difficulty });
    if (cardOf(rolled)?.visibility === "self") return;
    // With no GM online the card cannot be marked, and the roll stands all the same.
    if (game.users.activeGM) await send.answerRollCall({ card: this.uuid, actor: uuid });
  }
}

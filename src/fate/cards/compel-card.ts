import { Card, type CardActions, type Waiting } from "../../foundry/cards/card.ts";
import { requireGM } from "../../foundry/documents.ts";
import { choiceField, type ChoiceField } from "../../foundry/fields.ts";
import type { GameId } from "../../foundry/ruleset.ts";
import { templatePath } from "../../foundry/system.ts";
import { phrase, t } from "../../foundry/text.ts";
import { send } from "../on-demand.ts";
import type { Named } from "../rules/exchange.ts";
import { findParticipant } from "../stage/cast.ts";
import { aspectLabel, publicName } from "../stage/names.ts";
import { namedFields, recordField, type FieldOf } from "./fields.ts";

type Schema = {
  actor: FieldOf<Named>;
  aspect: FieldOf<Named>;
  answer: ChoiceField<"accepted" | "refused" | null>;
};

/** The GM offers a point for trouble that comes of an aspect. */
export class CompelCard extends Card<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      actor: recordField(namedFields()),
      aspect: recordField(namedFields()),
      answer: choiceField(["accepted", "refused"], null),
    };
  }

  get game(): GameId {
    return "fate";
  }

  get template(): string {
    return templatePath("fate/cards/compel");
  }

  override get settled(): boolean {
    return this.answer !== null;
  }

  /** Undoing an offer withdraws it, which is for the GM to do. */
  override get undoable(): boolean {
    return game.user.isGM;
  }

  override planUndo(sender: User): void {
    requireGM(sender);
  }

  override get actions(): CardActions {
    return {
      answer: ({ data }) => send.answerCompel({ card: this.uuid, accepted: data.key === "accept" }),
    };
  }

  view(): object {
    const actor = findParticipant(this.actor);
    return {
      head: { who: this.actor.name, what: t("FAF.Fate.Compel.title"), img: actor?.img },
      quote: aspectLabel(this.aspect),
      answer: this.answer && t(`FAF.Fate.Compel.Answer.${this.answer}`),
      canAnswer: !this.undone && actor?.isOwner,
    };
  }

  override waitingFor(): Waiting[] {
    const what = phrase("FAF.Fate.Cause.compel", { aspect: publicName(this.aspect.name) });
    return this.settled ? [] : [{ actor: this.actor.uuid, what }];
  }
}

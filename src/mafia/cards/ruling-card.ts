import type { Changes } from "../../commands/changes.ts";
import { Card } from "../../foundry/cards/card.ts";
import { requireGM } from "../../foundry/documents.ts";
import type { GameId } from "../../foundry/ruleset.ts";

/** A card with no dice. What the GM has ruled on one, no player can undo, though it changed only their character. */
export abstract class RulingCard<Schema extends foundry.data.fields.DataSchema> extends Card<Schema> {
  get game(): GameId {
    return "mafia";
  }

  override get undoable(): boolean {
    return super.undoable && (game.user.isGM || !this.parent.author?.isGM);
  }

  override planUndo(sender: User, _changes: Changes): void {
    if (this.parent.author?.isGM) requireGM(sender);
  }
}

import { richTextField, textField } from "../../foundry/fields.ts";
import type { RichTextField, TextField } from "../../foundry/fields.ts";
import { moveFields } from "./move-fields.ts";
import type { MoveFields } from "./move-fields.ts";

type Schema = MoveFields & {
  /** The name of the playbook that it comes from; blank for a move open to all. */
  playbook: TextField;
  description: RichTextField;
};

export class MoveModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["FAF.Mafia.Move"];

  static override defineSchema(): Schema {
    return { ...moveFields(), playbook: textField(), description: richTextField() };
  }
}

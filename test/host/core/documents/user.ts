import { applyChanges, changesBetween } from "../../shared/changes.ts";
import { USER_ROLES } from "../../shared/permissions.ts";
import { ObjectField } from "../data/fields.ts";
import { decodeOperators } from "../data/operators.ts";
import type { Schema } from "../data/schema-field.ts";
import { game } from "../game.ts";
import { unsupported } from "../runtime.ts";
import type { Actor } from "./actor.ts";
import { ForeignDocumentField, identity, image, integer, name, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Token } from "./token.ts";

const DEFAULT_ROLE_FOR: Record<string, number | undefined> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  FILES_BROWSE: USER_ROLES.TRUSTED,
  ITEM_CREATE: USER_ROLES.ASSISTANT,
  MACRO_SCRIPT: USER_ROLES.PLAYER,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
};

const HOTBAR_SLOTS = 50;

export class User extends Document {
  static override documentName = "User";

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string | undefined>;
  active = false;
  readonly targets = new Set<Token>();

  static override defineSchema(): Schema {
    const looks = { name: name(), color: text("#888888"), avatar: image(null) };
    const own = { role: integer(1), character: new ForeignDocumentField("Actor"), hotbar: new ObjectField() };
    return { ...identity(), ...looks, ...own };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? 3 : 0;
  }

  hasRole(role: keyof typeof USER_ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? USER_ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    return this.hasRole(DEFAULT_ROLE_FOR[permission] ?? unsupported(`the permission ${permission}`));
  }

  can(permission: string): boolean {
    return this.hasPermission(permission);
  }

  async assignHotbarMacro(macro: Document | null, slot: unknown, { fromSlot = 0 } = {}): Promise<unknown> {
    const place = Number(slot);
    if (!(place >= 1 && place <= HOTBAR_SLOTS)) throw new Error("Invalid hotbar slot requested");
    const next = applyChanges({ ...this.hotbar }, { [`-=${String(fromSlot)}`]: null });
    next[place] = macro?.id;
    return this.update({ hotbar: decodeOperators(changesBetween(this.hotbar, next)) });
  }
}

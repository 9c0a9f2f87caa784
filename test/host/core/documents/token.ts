import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

export const controlledTokens = new Set<Token>();

/** A token as it stands on the map, which is what `user.targets` and `canvas.tokens.controlled` hold. */
export class Token {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get controlled(): boolean {
    return controlledTokens.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const other of controlledTokens) if (other !== this) other.release();
    controlledTokens.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (controlledTokens.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of game.user.targets) if (other !== this) other.hostMark(game.user, false);
    this.hostMark(game.user, targeted);
  }

  hostMark(user: User, targeted: boolean): void {
    if (user.targets.has(this) === targeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this, targeted);
  }
}

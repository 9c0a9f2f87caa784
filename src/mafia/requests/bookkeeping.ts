/** Turns what the rules say of a move into changes to an actor. */
import { isActor } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { ActorChanges } from "../../requests/actor-changes.ts";
import type { Wording } from "../../requests/change.ts";
import type { Changes } from "../../requests/changes.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { isPerson, requirePerson, type Character, type Person } from "../data/people.ts";
import { effectPhrase } from "../data/wording.ts";
import { experienceAfter } from "../rules/experience.ts";
import { EXPOSED } from "../rules/modifiers.ts";
import { NOTHING, rebookHeat, type Booked, type Impact } from "../rules/play.ts";
import { totalOf, type TrackName } from "../rules/reckoning.ts";
import { isRescue, woundsAfter } from "../rules/wounds.ts";

export const UNBOOKED: Booked = { heat: 0, xp: null, bucks: 0, wounds: 0, arrest: false, advance: false };

interface Booking {
  actor: Person;
  cause: Phrase;
  /** The move's name, for the modifiers that it leaves. */
  source: string;
  impact: Impact;
  /** What the same card has booked already. Only the difference is booked now. */
  earlier?: { impact: Impact; booked: Booked };
}

/** The sender must own the actor: nothing that a card claims reaches anyone else. */
export function book(changes: Changes, { actor, cause, source, impact, earlier }: Booking): Booked {
  const { impact: before, booked } = earlier ?? { impact: NOTHING, booked: UNBOOKED };
  const entry = changes.toOwn(actor, cause);
  const change = (track: TrackName): number => totalOf(impact.gains, track) - totalOf(before.gains, track);

  const bucks = Math.max(-actor.system.bucks, change("bucks"));
  entry.add("system.bucks", bucks);
  const wounds = changeWounds(entry, actor, change("wounds"));
  if (impact.exposed && !before.exposed) entry.set("system.exposed", true);
  for (const effect of impact.modifiers.slice(before.modifiers.length)) {
    const { amount, scope } = effect;
    entry.set(
      `system.modifiers.${changes.nextId()}`,
      { amount, scope, source },
      { label: effectPhrase(effect) },
    );
  }
  const sums = { ...booked, bucks: booked.bucks + bucks, wounds: booked.wounds + wounds };
  if (!isActor(actor, "mafiaCharacter")) return sums;

  const { heat, xp, advances, status } = actor.system;
  const unchanged = { heat: heat.value, booked: booked.heat };
  const rebooked =
    change("heat") === 0 ? unchanged : rebookHeat(heat.value, booked.heat, totalOf(impact.gains, "heat"));
  // A move that costs XP takes no more than is marked; less heat than before takes its XP back whole.
  const xpChange = change("heat") < 0 && earlier ? change("xp") : Math.max(-xp.value, change("xp"));
  requireUnspent(actor, xpChange);
  entry
    .narrowTo(actor)
    .add("system.heat.value", rebooked.heat - heat.value)
    .add("system.xp.value", xpChange);
  entry.balance();

  const after = changes.preview(actor);
  return {
    ...sums,
    heat: rebooked.booked,
    xp: (booked.xp ?? totalOf(before.gains, "xp")) + xpChange,
    arrest: after.status === "arrested" && (booked.arrest || status !== "arrested"),
    advance: after.advances === advances ? booked.advance : after.advances > advances,
  };
}

/** Returns how far the wounds really moved. A player character saved from dying owes a trauma. */
export function changeWounds(entry: ActorChanges<Person>, actor: Person, change: number): number {
  const { wounds, status } = actor.system;
  if (status === "dead") return 0;
  const moved = woundsAfter(wounds, change) - wounds.value;
  entry.add("system.wounds.value", moved);
  // Undoing the hit alone would leave a trauma with no cause.
  if (isRescue(wounds, change) && isActor(actor, "mafiaCharacter"))
    entry.narrowTo(actor).relyOn("system.wounds.value").add("system.traumasDue", 1);
  return moved;
}

/** An unlinked token cannot delete a key that it inherits, so it overrides the amount with 0 instead. */
export function removeModifier(
  entry: ActorChanges<Person>,
  actor: Person,
  id: string,
  wording?: Wording,
): void {
  const base: unknown = actor.isToken && game.actors.get(actor.id ?? "");
  if (isPerson(base) && Object.hasOwn(base.system.modifiers, id))
    entry.set(`system.modifiers.${id}.amount`, 0, wording);
  else entry.set(`system.modifiers.${id}`, undefined, wording);
}

/** XP that is taken back may come out of an advance, unless that has been spent. */
function requireUnspent({ name, system }: Character, change: number): void {
  const { advances } = experienceAfter({ xp: system.xp.value, advances: system.advances }, change);
  if (advances < 0) throw new Refusal("FAF.Mafia.Refusal.advanceSpent", { name });
}

/** Strikes out a modifier that the story has overtaken. */
export const dropModifier = defineRequest({
  name: "mafia.dropModifier",
  payload: { actor: uuid, id: text(40) },
  plan({ payload: { actor: actorUuid, id }, changes }) {
    const actor = requirePerson(actorUuid);
    const entry = changes.toOwn(actor, phrase("FAF.Ledger.byHand"));
    if (id === EXPOSED) entry.set("system.exposed", false);
    else if (Object.hasOwn(actor.system.modifiers, id)) removeModifier(entry, actor, id);
  },
});

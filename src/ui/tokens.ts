/** What an actor's type means for its picture and its tokens. */
import { typeIcon } from "../core/system.ts";
import { newQueue } from "../lib/async.ts";
import { isWriter } from "../requests/writer-tab.ts";
import type { ActorSubtype, Status } from "./ruleset.ts";

export function registerTokens(subtypes: Record<string, ActorSubtype>): void {
  const attributes = Object.entries(subtypes).map(([type, { token }]) => [
    type,
    { bar: token?.bars ?? [], value: token?.values ?? [] },
  ]);
  Object.assign(CONFIG.Actor.trackableAttributes, Object.fromEntries(attributes));

  // A new identity would otherwise go on the map under the old name.
  Hooks.on("preUpdateActor", (actor, changes) => {
    const follows = actor.type in subtypes && actor.prototypeToken.name === actor.name;
    if (follows && changes.name)
      foundry.utils.mergeObject(changes, { prototypeToken: { name: changes.name } }, { overwrite: false });
  });

  Hooks.on("preCreateActor", (actor) => {
    const subtype = subtypes[actor.type];
    if (!subtype) return;
    const { img, prototypeToken } = actor._source;
    const isBlank = (picture: string | null | undefined): boolean =>
      !picture || picture === Actor.DEFAULT_ICON;
    const portrait = isBlank(img) ? typeIcon(actor.type) : img;
    const [first = null, second = null] = subtype.token?.bars ?? [];
    actor.updateSource({
      img: portrait,
      prototypeToken: {
        ...(subtype.linked && { actorLink: true }),
        ...(isBlank(prototypeToken.texture.src) && { texture: { src: portrait } }),
        ...(first !== null &&
          !prototypeToken.bar1.attribute && {
            bar1: { attribute: first },
            bar2: { attribute: second },
            displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
          }),
      },
    });
  });
}

export function registerStatuses(statuses: Status[]): void {
  for (const { id, name, img } of statuses) CONFIG.statusEffects.push({ id, name, img });

  const inTurn = newQueue();
  const follow = (actor: Actor, userId: string): void => {
    // One client only, or an icon could be added twice: the writer, or with no GM whoever changed the actor.
    const responsible = game.users.activeGM ? isWriter() : userId === game.userId;
    if (!responsible || actor.pack) return;
    inTurn(() => matchStatuses(actor, statuses)).catch(console.warn);
  };
  Hooks.on("updateActor", (actor, _changes, _options, userId) => follow(actor, userId));
  Hooks.on("createActor", (actor, _options, userId) => follow(actor, userId));
}

async function matchStatuses(actor: Actor, statuses: Status[]): Promise<void> {
  for (const status of statuses) {
    const active = status.appliesTo(actor);
    if (active !== actor.statuses.has(status.id)) await actor.toggleStatusEffect(status.id, { active });
  }
}

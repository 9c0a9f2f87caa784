/** What an actor's type means for its picture and its tokens. */
import { findActor } from "../core/documents.ts";
import { tokenDefaults } from "../core/prototype-token.ts";
import { attempt } from "../core/refusal.ts";
import { SYSTEM_ID, typeIcon } from "../core/system.ts";
import { newQueue } from "../lib/async.ts";
import { valueAt } from "../lib/objects.ts";
import { isWriter } from "../requests/writer-tab.ts";
import type { ActorSubtype, Status } from "./ruleset.ts";

export function registerTokens(subtypes: Record<string, ActorSubtype>): void {
  const attributes = Object.entries(subtypes).map(([type, { token }]) => [
    type,
    { bar: token?.bars ?? [], value: token?.values ?? [] },
  ]);
  Object.assign(CONFIG.Actor.trackableAttributes, Object.fromEntries(attributes));

  Hooks.on("preCreateActor", (actor, data) => {
    const subtype = subtypes[actor.type];
    if (subtype) setUpToken(actor, subtype, data);
  });
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    if (!(actor.type in subtypes) || !(changes.name ?? changes.img)) return;
    const before = looksOf(actor);
    Object.assign(options, { [LOOKS_BEFORE]: before });
    if (actor.isToken) return;
    const now = { name: changes.name ?? before.name, img: changes.img ?? before.img };
    const prototypeToken = following(actor.prototypeToken, actor.type, before, now);
    foundry.utils.mergeObject(changes, { prototypeToken }, { overwrite: false });
  });
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const before = valueAt(options, LOOKS_BEFORE) as Looks | undefined;
    if (before && actor.type in subtypes && userId === game.userId && !actor.pack)
      void attempt(() => updatePlacedTokens(actor, before));
  });
}

/** The option that carries an actor's old name and portrait through an update. */
const LOOKS_BEFORE = `${SYSTEM_ID}-looks`;

interface Looks {
  name: string;
  img: string | null;
}

interface TokenLooks {
  name?: string | undefined;
  texture?: { src: string | null | undefined };
}

function looksOf({ name, img }: Actor): Looks {
  return { name, img: img ?? null };
}

function isBlank(picture: string | null | undefined): boolean {
  return !picture || picture === Actor.DEFAULT_ICON;
}

/** The type's defaults fill in only what `data` leaves out, so a duplicate or an import keeps its own settings. */
function setUpToken(actor: Actor, subtype: ActorSubtype, data: object): void {
  const { img, prototypeToken, _stats } = actor._source;
  const portrait = isBlank(img) ? typeIcon(actor.type) : img;
  const given = valueAt(foundry.utils.expandObject(data), "prototypeToken") ?? {};
  const original = findActor(_stats.duplicateSource);
  actor.updateSource({
    img: portrait,
    prototypeToken: {
      ...(foundry.utils.mergeObject(tokenDefaults(subtype), given, { insertKeys: false }) as object),
      ...(isBlank(prototypeToken.texture.src) && { texture: { src: portrait } }),
      ...(prototypeToken.name === original?.name && { name: actor.name }),
    },
  });
}

/** What changes on a token when its actor's looks do. A name or a picture of the token's own stays. */
function following({ name, texture }: TokenLooks, type: string, before: Looks, now: Looks): TokenLooks {
  const isBorrowed = isBlank(texture?.src) || texture?.src === before.img || texture?.src === typeIcon(type);
  return {
    ...(now.name !== before.name && name === before.name && { name: now.name }),
    ...(now.img && now.img !== before.img && isBorrowed && { texture: { src: now.img } }),
  };
}

async function updatePlacedTokens(actor: Actor, before: Looks): Promise<void> {
  for (const scene of game.scenes) {
    const own = scene.tokens.filter((token) =>
      actor.token ? token === actor.token : token.actorId === actor.id,
    );
    const updates = own.flatMap((token) => {
      // An unlinked token's actor may have looks of its own.
      const changes = following(token, actor.type, before, looksOf(token.actor ?? actor));
      return foundry.utils.isEmpty(changes) ? [] : { _id: token.id, ...changes };
    });
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

export function registerStatuses(statuses: Status[]): void {
  // Not in the token's menu, since the next change to the sheet would undo the click.
  for (const { id, name, img } of statuses) CONFIG.statusEffects.push({ id, name, img, hud: false });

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

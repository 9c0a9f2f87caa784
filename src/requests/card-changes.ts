import { cardOf, type AnyCard, type Receipt, type Step, type Trail } from "../core/card.ts";
import type { Visibility } from "../core/compat.ts";
import { linkToRewrite, mayContinue } from "../core/continuations.ts";
import { t } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { differences, valueAt, type Source } from "../lib/objects.ts";
import { derivedId, type AmendPlan, type CardPlan, type Plan, type PostPlan } from "./plan.ts";

/** Above the number of any id that a plan makes. */
const CONTINUATION_IDS = 40_000;

type CardType = keyof FateAndFamily.Cards;

export type CardData<Model> = Model extends { _source: infer Data } ? Partial<Data> : never;

export interface NewCard<Type extends CardType> {
  type: Type;
  system: CardData<InstanceType<FateAndFamily.Cards[Type]>>;
  /** Who speaks. Without one, the sender does. */
  actor?: Actor | null;
  roll?: Roll;
  visibility?: Visibility;
}

export function planPost<Type extends CardType>(id: string, author: User, card: NewCard<Type>): PostPlan {
  const { type, system, actor, roll, visibility = "public" } = card;
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  const data = {
    _id: id,
    type,
    author: author.id,
    speaker: actor ? ChatMessage.getSpeaker({ actor }) : { alias: author.name },
    // An element here keeps Foundry from drawing the rolls itself. It tells nothing, as the card may be private.
    content: `<p>${t("FAF.Card.needsSystem")}</p>`,
    whisper: { public: [], gm: gms, blind: gms, self: [author.id] }[visibility],
    blind: visibility === "blind",
    ...(roll && { rolls: [JSON.stringify(roll)], sound: CONFIG.sounds.dice }),
  };
  const trail: Trail = {
    request: "",
    receipts: [],
    steps: [],
    undoneBy: null,
    forSelf: visibility === "self",
    continues: "",
    follows: "",
  };
  return { op: "post", id, visibility, data, system: { ...(system as Source), trail } };
}

export function planAmendment(card: AnyCard): AmendPlan {
  if (card.undone) throw new Refusal("FAF.Refusal.cardUndone");
  const stored = structuredClone(card.stored) as Source;
  const before = { ...stored, trail: { ...(stored.trail as Trail), continues: "", follows: "" } };
  return { op: "amend", id: card.id, before, system: before, rolls: [] };
}

type Stamp = Pick<Step, "id" | "name" | "user">;

/** Notes on a card which request last wrote it, and where the ledger entries that it caused are. */
export function stamped(plan: CardPlan, request: Stamp, added: Receipt[]): CardPlan {
  const trail = plan.system.trail as Trail;
  // An undo writes the trail itself, and is no step.
  const isStep = plan.op === "amend" && trail === plan.before.trail;
  const steps = isStep ? [...trail.steps, stepOf(plan, request)] : trail.steps;
  const receipts = [...trail.receipts, ...added];
  return { ...plan, system: { ...plan.system, trail: { ...trail, request: request.id, receipts, steps } } };
}

function stepOf({ before, system, rolls }: AmendPlan, request: Stamp): Step {
  const replaced = Object.entries(before).filter(
    ([key, value]) => differences(value, system[key]).length > 0,
  );
  return { ...request, rolled: rolls.length > 0, before: Object.fromEntries(replaced) };
}

/** Turns each amendment that this user may not write into a continuation, or refuses if the card allows none. */
export function withContinuations(plan: Plan): Plan {
  const cards = plan.cards.map((each, index): CardPlan => {
    const card = each.op === "amend" ? cardOf(game.messages.get(each.id)) : null;
    if (each.op !== "amend" || !card || card.parent.canUserModify(game.user, "update")) return each;
    if (!mayContinue(card, game.user, each.before, each.system)) throw new Refusal("FAF.Refusal.needsGM");
    const link = linkToRewrite(card, game.user, each.system);
    const follows = link
      ? valueAt(link._source.system, "trail.follows")
      : valueAt(each.before, "trail.request");
    const linked = (state: Source): Source => ({
      ...state,
      trail: { ...(state.trail as Trail), continues: card.id, follows },
    });
    if (link) return { ...each, id: link.id ?? "", before: linked(each.before), system: linked(each.system) };

    const id = derivedId(plan.id, CONTINUATION_IDS + index);
    const { type, speaker, content } = card.parent._source;
    const dice = each.rolls.length > 0 && { rolls: each.rolls, sound: CONFIG.sounds.dice };
    const data = { _id: id, type, author: game.user.id, speaker, content, ...dice };
    return { op: "post", id, visibility: "public", data, system: linked(each.system) };
  });
  return { ...plan, cards };
}

/** Stores each card's present state in its first message, after which no continuation of it matters. */
export function planFolding(cards: AnyCard[]): Plan {
  return { id: "", newActors: [], actors: [], updates: [], cards: cards.map(planAmendment) };
}

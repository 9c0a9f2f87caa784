/** What follows from applications with nobody's click: a draft becomes an actor, and edits reach History. */
import { t } from "../core/i18n.ts";
import { attempt, notify } from "../core/refusal.ts";
import { newQueue } from "../lib/async.ts";
import { differences, valueAt, type Difference } from "../lib/objects.ts";
import { LONGEST_TEXT } from "../requests/payload.ts";
import { isWriter } from "../requests/writer-tab.ts";
import { isByRequest } from "../requests/writes.ts";
import { rulesetOf } from "../ui/ruleset.ts";
import { applicationOf, applicationsSetting, isUnderReview } from "./data/application.ts";
import { actorDataOf, draftOf, saveDraft } from "./data/draft.ts";
import { noteEdits, type Edit } from "./requests/applications.ts";

export function receiveDrafts(): void {
  const inTurn = newQueue();
  const receiveAll = (): void => {
    if (!game.ready || !isWriter() || !applicationsSetting.get()) return;
    for (const user of game.users)
      if (draftOf(user)?.submitted) inTurn(() => receive(user)).catch(console.warn);
  };
  // A GM's tab becomes the writer by an update of their user, or when another leaves.
  Hooks.on("updateUser", receiveAll);
  Hooks.on("userConnected", receiveAll);

  // Some worlds do let players create actors.
  Hooks.on("preCreateActor", (actor) => {
    if (!game.user.isGM && applicationOf(actor) && applicationsSetting.get())
      actor.updateSource({ system: { application: { status: "draft", approvedBy: "" } } } as never);
  });
}

async function receive(user: User): Promise<void> {
  const draft = draftOf(user);
  if (!draft?.submitted) return;
  const ownership = { default: 0, [user.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const data: object = { ...actorDataOf(draft), ownership };
  if (!game.actors.has(draft._id))
    await Actor.implementation.create(data as Actor.CreateData, { keepId: true }).catch(console.warn);
  const actor = game.actors.get(draft._id);
  if (!actor?.testUserPermission(user, "OWNER")) {
    notify("error", t("FAF.Application.notReceived", { name: user.name }));
    return saveDraft(user, { ...draft, _id: foundry.utils.randomID(), submitted: false });
  }
  await saveDraft(user, null);
  if (!user.character) await user.update({ character: actor.id });
}

/** The client that makes an edit reports it, since only that one has seen the value before. */
export function recordEdits(): void {
  const before = new WeakMap<object, { data: object; wasReviewed: boolean }>();
  const remember = (subject: Actor | Item, _changes: object, options: object): void => {
    if (characterEdited(subject, options))
      before.set(subject, { data: reviewedPart(subject), wasReviewed: isReviewed(subject) });
  };
  const compare = (subject: Actor | Item, changes: object, options: object, userId: string): void => {
    const [character, old] = [characterEdited(subject, options, userId), before.get(subject)];
    // A change of an aspect's kind can take it out of what was approved, or into it.
    if (!character || !old || !(old.wasReviewed || isReviewed(subject))) return;
    const data = reviewedPart(subject);
    before.set(subject, { data, wasReviewed: isReviewed(subject) });
    const own = differences(old.data, data).filter(({ path }) => valueAt(changes, path) !== undefined);
    note(
      character,
      own.map((difference) => editOf(subject, difference)),
    );
  };
  const tell = (op: "added" | "removed") => (item: Item, options: object, userId: string) => {
    if (isReviewed(item)) note(characterEdited(item, options, userId), [{ op, name: shortName(item) }]);
  };

  Hooks.on("preUpdateActor", remember);
  Hooks.on("preUpdateItem", remember);
  Hooks.on("updateActor", compare);
  Hooks.on("updateItem", compare);
  Hooks.on("createItem", tell("added"));
  Hooks.on("deleteItem", tell("removed"));
}

/** Foundry's Import Data replaces the whole character, so no single edit can be named. */
export function recordImport(actor: Actor): void {
  note(characterEdited(actor, {}), [{ op: "imported", name: shortName(actor) }]);
}

/** The character under review whom this user's write, made with no request, concerns. */
function characterEdited(subject: Actor | Item, options: object, userId = game.userId): Actor | null {
  const character = subject instanceof Item ? subject.parent : subject;
  return userId === game.userId && character && isUnderReview(character) && !isByRequest(options)
    ? character
    : null;
}

function isReviewed(subject: Actor | Item): boolean {
  return subject instanceof Actor || rulesetOf(subject)?.application.reviews(subject) === true;
}

function shortName({ name }: Actor | Item): string {
  return name.slice(0, LONGEST_TEXT);
}

function reviewedPart(subject: Actor | Item): object {
  const { name, system } = subject._source as { name: string; system: unknown };
  if (subject instanceof Item) return structuredClone({ name, system });
  const field = rulesetOf(subject)?.application.ratings ?? "";
  return { system: { [field]: structuredClone(valueAt(system, field)) } };
}

/** A list, rich text or a long text is not quoted. */
function editOf(subject: Actor | Item, { path, from, to }: Difference): Edit {
  const isShort = (value: unknown): value is string | number | boolean | null =>
    typeof value === "string"
      ? value.length <= LONGEST_TEXT
      : value === null || /number|boolean/.test(typeof value);
  if (!isShort(from) || !isShort(to) || path.endsWith("description"))
    return { op: "changed", name: shortName(subject) };
  const item = { id: subject.id ?? "", name: shortName(subject) };
  return { op: "set", path, from, to, ...(subject instanceof Item && { item }) };
}

function note(character: Actor | null, edits: Edit[]): void {
  if (character && edits.length > 0) void attempt(() => noteEdits.send({ actor: character.uuid, edits }));
}

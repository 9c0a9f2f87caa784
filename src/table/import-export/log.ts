/** A table's play as one post, and the journal entry that keeps it. Loaded when first used. */
import { cardOf, type AnyCard } from "../../core/card.ts";
import { findActor, isActor } from "../../core/documents.ts";
import { language, t } from "../../core/i18n.ts";
import { notify, Refusal } from "../../core/refusal.ts";
import { CHARACTER_TYPES, SYSTEM_ID, type GameId } from "../../core/system.ts";
import { postsOfCard } from "../../import-export/card-post.ts";
import { showCopyOfLog } from "../../import-export/copy-window.ts";
import { requireFormat, stateOf } from "../../import-export/exporting.ts";
import { loadGameForms } from "../../import-export/games.ts";
import { htmlOfPost, paragraphsOf } from "../../import-export/text/html.ts";
import { block, type Post } from "../../import-export/text/posts/post.ts";
import { writePost } from "../../import-export/text/posts/write-post.ts";
import { cardBody } from "../../ui/cards/draw.ts";
import { rulesetOf } from "../../ui/ruleset.ts";
import type { Ended } from "../api.ts";
import { episodeOf, placeOf, tableName, type Episode } from "../data/episodes.ts";

export interface LogOptions {
  /** Only the latest scene. */
  scene?: boolean;
  /** Adds what the characters said in the chat. */
  speech?: boolean;
  /** Adds the private rolls and hidden aspects that this user can see. A post is public, so by default it has none. */
  secrets?: boolean;
}

/** A card, or something said. */
interface Entry {
  id: string;
  open: Post;
  /** With the secrets that this user knows, if it has any. */
  whole?: Post;
  isSpeech: boolean;
}

interface Scene {
  name: string;
  entries: Entry[];
}

interface Log {
  title: string;
  scenes: Scene[];
  /** How each character stands at its end. */
  state: Post;
}

/** What an ending keeps on its journal entry. It has no secrets, since every player may read it. */
interface SavedLog extends Log {
  episode: string | null;
  game: GameId;
}

/** The messages of one scene. */
interface Stretch {
  scene: string | undefined;
  name: string;
  messages: ChatMessage[];
  /** What its last card ended. */
  ending?: "scene" | "episode" | undefined;
}

/** A table's messages that this user may read, scene by scene. With no game, those of both. */
async function stretchesAt(episode: Episode | null, gameId?: GameId): Promise<Stretch[]> {
  const games = await loadGameForms();
  const stretches: Stretch[] = [];
  for (const message of game.messages.contents) {
    const card = cardOf(message);
    const place = placeOf(message);
    const subject = card
      ? card.parent === message && !card.undone && message
      : !message.isRoll && message.speakerActor;
    if (!subject || !message.isContentVisible || place?.episode?.uuid !== episode?.uuid) continue;
    if (!episode && gameId && rulesetOf(subject)?.id !== gameId) continue;

    let last = stretches.at(-1);
    const scene = place?.scene;
    if (!last || last.ending || (scene && last.scene && scene.uuid !== last.scene))
      stretches.push((last = { scene: undefined, name: "", messages: [] }));
    if (scene && !last.scene)
      Object.assign(last, { scene: scene.uuid, name: findActor(scene.uuid)?.name ?? scene.name });
    last.messages.push(message);
    last.ending = card ? games.map((gameForms) => gameForms.endingOn?.(card)).find(Boolean) : undefined;
  }
  return stretches;
}

/** The main table plays one episode after another. This is the one under way, or else the one just ended. */
function latestEpisode(stretches: Stretch[]): Stretch[] {
  return stretches.slice(stretches.slice(0, -1).findLastIndex(({ ending }) => ending === "episode") + 1);
}

async function logOf(episode: Episode | null, stretches: Stretch[]): Promise<Log> {
  const scenes: Scene[] = [];
  for (const { name, messages } of stretches) {
    const entries: Entry[] = [];
    for (const message of messages) entries.push(await entryOf(message, cardOf(message)));
    scenes.push({ name, entries });
  }
  const players = stretches.flatMap(({ messages }) => messages.flatMap((each) => actorsIn(each, episode)));
  const cast: unknown[] = [...(episode?.system.cast ?? []).map((uuid) => findActor(uuid)), ...players];
  const characters = [...new Set(cast)].filter((actor) => isActor(actor, ...CHARACTER_TYPES));
  return {
    title: episode?.name ?? t("FAF.Log.title"),
    scenes,
    state: (await Promise.all(characters.map(stateOf))).flat(),
  };
}

/** Who spoke, who rolled, and whom the card changed at this table: a payment can go to another. */
function actorsIn(message: ChatMessage, episode: Episode | null): unknown[] {
  const card = cardOf(message);
  const rolled = card?.intents().map(({ actor }) => actor.uuid) ?? [];
  const changed = card?.trail.receipts.map(({ actor }) => actor) ?? [];
  const here = changed.filter((uuid) => episodeOf({ uuid }) === episode);
  return [message.speakerActor, ...[...rolled, ...here].map((uuid) => findActor(uuid))];
}

async function entryOf(message: ChatMessage, card: AnyCard | null): Promise<Entry> {
  const said = (): Post => [
    block("speech", paragraphsOf(message.content, { keepSecret: () => false }).join("\n"), message.alias),
  ];
  const { open, whole } = card
    ? await postsOfCard(card, await cardBody(card))
    : { open: said(), whole: undefined };
  // A card's title is a heading of the log.
  const lowered = (post: Post): Post =>
    post.map((each) => (each.role === "title" ? { ...each, role: "heading" } : each));
  const entry = { id: message.id ?? "", isSpeech: !card, whole: lowered(whole ?? open) };
  return { ...entry, open: message.whisper.length > 0 ? [] : lowered(open) };
}

function postOf({ title, scenes, state }: Log, { speech = false, secrets = false }: LogOptions): Post {
  const told = scenes.map(({ name, entries }) => ({
    name,
    blocks: entries.flatMap(({ open, whole = open, isSpeech }) =>
      isSpeech && !speech ? [] : secrets ? whole : open,
    ),
  }));
  const played = told.filter(({ blocks }) => blocks.length > 0);
  return [
    block("title", title),
    ...played.flatMap(({ name, blocks }) => [
      ...(name && name !== title ? [block("title", name)] : []),
      ...blocks,
    ]),
    ...(played.length === 0 ? [block("line", t("FAF.Log.empty"))] : []),
    ...(state.length > 0 ? [block("spoiler", t("FAF.Log.state")), ...state] : []),
  ];
}

function savedLogs(episode: Episode | null, gameId?: GameId): { entry: JournalEntry; log: SavedLog }[] {
  return game.journal.contents.flatMap((entry) => {
    const log = foundry.utils.getProperty(entry, `flags.${SYSTEM_ID}.log`) as SavedLog | undefined;
    const isOurs = log?.episode === (episode?.uuid ?? null) && log.game === (gameId ?? log.game);
    return isOurs && Array.isArray(log.scenes) && entry.testUserPermission(game.user, "OBSERVER")
      ? { entry, log }
      : [];
  });
}

/** An episode that is over is told as it stood then. The chat, if it is still there, adds this user's secrets. */
async function currentLog(episode: Episode | null, stretches: Stretch[]): Promise<Log> {
  const live = await logOf(episode, stretches);
  const saved = episode && !episode.system.running && savedLogs(episode).at(-1)?.log;
  if (!saved) return live;
  const ids = new Set(live.scenes.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const isInChat = saved.scenes.every(({ entries }) => entries.every(({ id }) => ids.has(id)));
  return isInChat ? { ...live, state: saved.state } : saved;
}

export async function exportLog(
  episode: unknown,
  format: unknown,
  options: LogOptions = {},
): Promise<string> {
  const chosen = requireFormat(format);
  if (episode !== null && !isActor(episode, "episode")) throw new Refusal("FAF.Log.noEpisode");
  const log = await currentLog(episode, await stretchesAt(episode));
  return writePost(postOf(options.scene ? { ...log, scenes: log.scenes.slice(-1) } : log, options), chosen);
}

export async function showLog(episode: Episode | null, gameId: GameId): Promise<void> {
  const all = await stretchesAt(episode, gameId);
  const latest = episode ? all : latestEpisode(all);
  const log = await currentLog(episode, latest);
  const ofScenes = log.scenes.map((scene, index) => ({
    label: t("FAF.Log.scene", { number: index + 1, name: scene.name }).trim(),
    log: async () => ({ ...log, scenes: [scene] }),
  }));
  const parts = [
    { label: t("FAF.Log.episode"), log: async () => log },
    ...(ofScenes.length > 1 ? ofScenes : []),
    ...(latest.length < all.length ? [{ label: t("FAF.Log.chat"), log: () => logOf(null, all) }] : []),
    ...(episode ? [] : savedLogs(null, gameId)).map(({ entry, log: saved }) => ({
      label: entry.name,
      log: async () => saved,
    })),
  ];
  await showCopyOfLog(
    gameId,
    parts.map(({ label }) => label),
    async (index, speech) => {
      const chosen = (await parts[index]?.log()) ?? log;
      return { open: postOf(chosen, { speech }), whole: postOf(chosen, { speech, secrets: true }) };
    },
  );
}

/** An ending that is undone and made again rewrites its entry. */
export async function saveLog({ episode, game: gameId }: Ended): Promise<void> {
  const all = await stretchesAt(episode, gameId);
  const live = await logOf(episode, episode ? all : latestEpisode(all));
  const scenes = live.scenes.map(({ name, entries }) => ({
    name,
    entries: entries.flatMap(({ whole: _whole, ...entry }) => (entry.open.length > 0 ? entry : [])),
  }));
  const log: SavedLog = { ...live, scenes, episode: episode?.uuid ?? null, game: gameId };
  const idsOf = (each: Log): string[] => each.scenes.flatMap(({ entries }) => entries.map(({ id }) => id));
  const [first, ...others] = idsOf(log);
  // At the main table, an ending with nothing before it leaves nothing to keep.
  if (!episode && others.length === 0) return;

  const earlier = savedLogs(episode, gameId).find((saved) => episode ?? idsOf(saved.log)[0] === first);
  const date = new Date().toLocaleDateString(language());
  // Two jobs may be closed in one day.
  const job = !episode && gameId === "mafia" && live.scenes.at(-1)?.name;
  const name = t("FAF.Log.entry", { name: job || tableName(episode), date });
  const content = htmlOfPost(postOf(log, { speech: true }).slice(1));
  const data = {
    name,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    flags: { [SYSTEM_ID]: { log } },
    pages: [{ name: log.title, type: "text", text: { content } }],
  };
  const entry = await JournalEntry.implementation.create(data as JournalEntry.CreateData);
  if (!entry) throw new Refusal("FAF.Log.notSaved");
  await episode?.update({ system: { log: entry.uuid } });
  await earlier?.entry.delete();
  notify("info", t("FAF.Log.saved", { name }));
}

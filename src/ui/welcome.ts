/** The first run's window: which game this world plays, and who and where to start with. */
import { copyInWorld, importActor, packEntries } from "../core/catalogue.ts";
import { language, t } from "../core/i18n.ts";
import type { Setting } from "../core/settings.ts";
import { typeIcon } from "../core/system.ts";
import { GAME_CHOICES, gameSetting, rulesets, type Offer, type Question, type Ruleset } from "./ruleset.ts";
import { askForm } from "./windows/dialogs.ts";
import type { Option } from "./windows/parts.ts";

type GameChoice = (typeof GAME_CHOICES)[number];

interface Answers {
  game: GameChoice;
  /** By a question's or an offer's name. */
  [name: string]: unknown;
  /** Who plays each ready character, by its id. */
  owners?: Record<string, string | null>;
}

/** The system's other language, named in itself. */
const OTHER_LANGUAGE = { en: { key: "ru", label: "Русский" }, ru: { key: "en", label: "English" } };

export async function welcome(common: Question[], welcomed: Setting<boolean>): Promise<void> {
  const ready = new Map<Ruleset, Actor[]>();
  for (const ruleset of rulesets)
    ready.set(
      ruleset,
      (await packEntries<Actor>(`${ruleset.id}-characters`)).filter((entry) => !copyInWorld(entry)),
    );

  const answers = await askForm<Answers>({
    title: t("FAF.Habits.Welcome.title"),
    submit: t("FAF.Habits.Welcome.submit"),
    cancel: t("FAF.Habits.Welcome.decline"),
    icon: "fa-dice",
    width: 720,
    template: "ui/windows/welcome",
    context: (values) => context(common, ready, values),
    actions: {
      async cancel() {
        await welcomed.set(true);
        await this.close();
      },
      async switchLanguage() {
        await game.settings.set("core", "language", OTHER_LANGUAGE[language()].key);
        location.reload();
      },
    },
  });
  if (!answers) return;

  await gameSetting.set(answers.game);
  // The rules come before the characters who play by them.
  for (const question of questionsFor(answers.game, common)) {
    const value = answers[question.name];
    if (typeof value === "string" && value !== question.value) await question.answer(value);
  }
  for (const ruleset of rulesetsFor(answers.game)) {
    const characters: Actor[] = [];
    for (const entry of answers.characters ? (ready.get(ruleset) ?? []) : []) {
      characters.push(await handOut(entry, game.users.get(answers.owners?.[entry.id ?? ""] ?? "")));
    }
    for (const offer of offersOf(ruleset)) if (answers[offer.name]) await offer.accept(characters);
  }
  await welcomed.set(true);
  await rulesetsFor(answers.game)[0]?.screen();
}

/** A player speaks in the chat, and so in the log, as the character that is assigned to them. */
async function handOut(entry: Actor, player: User | undefined): Promise<Actor> {
  if (!player) return importActor(entry);
  const ownership = { [player.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const character = await importActor(entry, { ownership });
  if (!player.character) await player.update({ character: character.id });
  return character;
}

function rulesetsFor(chosen: GameChoice): Ruleset[] {
  return rulesets.filter(({ id }) => chosen === id || chosen === "both");
}

function questionsFor(chosen: GameChoice, common: Question[]): Question[] {
  return [...common, ...rulesetsFor(chosen).flatMap((ruleset) => ruleset.questions?.() ?? [])];
}

function offersOf(ruleset: Ruleset): Offer[] {
  const opening: Offer = {
    name: "opening",
    label: t("FAF.Habits.Welcome.opening"),
    hint: t("FAF.Habits.Welcome.openingHint"),
    checked: game.actors.size === 0,
    accept: (characters) => ruleset.prepareOpening(characters),
  };
  return [opening, ...(ruleset.offers?.() ?? [])];
}

interface WelcomeContext {
  chosen: GameChoice;
  otherLanguage: { key: string; label: string };
  games: { id: string; label: string; about: string; emblems: string[] }[];
  questions: Question[];
  offers: Offer[];
  /** Null when the world has them all. */
  cast: { checked: boolean } | null;
  characters: Pick<Actor, "id" | "name" | "img">[];
  players: Option[];
}

function context(common: Question[], ready: Map<Ruleset, Actor[]>, values?: Answers): WelcomeContext {
  const isNew = game.actors.size === 0;
  const chosen = values?.game ?? (isNew && gameSetting.get() === "both" ? "fate" : gameSetting.get());
  const offered = rulesetsFor(chosen).flatMap((ruleset) => ready.get(ruleset) ?? []);
  const offers = rulesetsFor(chosen).flatMap(offersOf);
  return {
    chosen,
    otherLanguage: OTHER_LANGUAGE[language()],
    games: GAME_CHOICES.map((id) => ({
      id,
      label: t(`FAF.Settings.game.choices.${id}`),
      about: t(`FAF.Habits.Welcome.About.${id}`),
      emblems: rulesetsFor(id).map((ruleset) => typeIcon(`${ruleset.id}Character`)),
    })),
    questions: questionsFor(chosen, common),
    offers: [...new Map(offers.map((offer) => [offer.name, offer])).values()],
    cast: offered.length > 0 ? { checked: isNew } : null,
    characters: (values?.characters ?? isNew) ? offered.map(({ id, name, img }) => ({ id, name, img })) : [],
    players: game.users.filter((user) => !user.isGM).map(({ id, name }) => ({ value: id, label: name })),
  };
}

/** The first run: which game this world plays, and who and where to start with. */
import { importActor, packEntries } from "../core/catalogue.ts";
import { t } from "../core/i18n.ts";
import { attempt } from "../core/refusal.ts";
import { defineSetting } from "../core/settings.ts";
import { systemPath } from "../core/system.ts";
import { GAME_CHOICES, gameSetting, playedRulesets, rulesets, type Ruleset } from "./ruleset.ts";
import { askForm } from "./windows/dialogs.ts";
import type { Option } from "./windows/parts.ts";

interface Answers {
  game: (typeof GAME_CHOICES)[number];
  characters: boolean;
  opening: boolean;
  /** Who plays each ready character, by its id. */
  owners?: Record<string, string | null>;
}

const welcomed = defineSetting({ key: "welcomed", initial: false, hidden: true });

export function registerWelcome(): void {
  welcomed.register();
  Hooks.once("ready", () => void attempt(welcome));
}

async function welcome(): Promise<void> {
  // A world that already has characters has no need of it.
  if (!game.user.isActiveGM || welcomed.get() || game.actors.size > 0) return;
  await welcomed.set(true);
  const ready = new Map<Ruleset, Actor[]>();
  for (const ruleset of rulesets) ready.set(ruleset, await packEntries<Actor>(`${ruleset.id}-characters`));

  const answers = await askForm<Answers>({
    title: t("FAF.Habits.Welcome.title"),
    submit: t("FAF.Habits.Welcome.submit"),
    icon: "fa-dice",
    width: 720,
    template: "ui/windows/welcome",
    context: (values) => context(ready, values),
  });
  if (!answers) return;

  await gameSetting.set(answers.game);
  for (const ruleset of playedRulesets()) {
    const characters: Actor[] = [];
    for (const entry of answers.characters ? (ready.get(ruleset) ?? []) : []) {
      const owner = answers.owners?.[entry.id ?? ""];
      const ownership = owner ? { ownership: { [owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } } : {};
      characters.push(await importActor(entry, ownership));
    }
    if (answers.opening) await ruleset.prepareOpening(characters);
  }
  await playedRulesets()[0]?.screen();
}

interface WelcomeContext {
  chosen: Answers["game"];
  games: { id: string; label: string; about: string; emblems: string[] }[];
  characters: Pick<Actor, "id" | "name" | "img">[];
  players: Option[];
}

function context(ready: Map<Ruleset, Actor[]>, values: Answers | undefined): WelcomeContext {
  const chosen = values?.game ?? (gameSetting.get() === "both" ? GAME_CHOICES[0] : gameSetting.get());
  const offered = [...ready].flatMap(([{ id }, entries]) =>
    chosen === id || chosen === "both" ? entries : [],
  );
  return {
    chosen,
    games: GAME_CHOICES.map((id) => ({
      id,
      label: t(`FAF.Settings.game.choices.${id}`),
      about: t(`FAF.Habits.Welcome.About.${id}`),
      emblems: rulesets
        .filter((ruleset) => id === "both" || id === ruleset.id)
        .map((ruleset) => systemPath(`icons/types/${ruleset.id}Character.svg`)),
    })),
    characters: values?.characters === false ? [] : offered.map(({ id, name, img }) => ({ id, name, img })),
    players: game.users.filter((user) => !user.isGM).map(({ id, name }) => ({ value: id, label: name })),
  };
}

import { isActor, nameOf } from "../../../core/documents.ts";
import { t } from "../../../core/i18n.ts";
import { templatePath, type GameId } from "../../../core/system.ts";
import { clockViews, type ClockView } from "../../../table/apps/clocks.ts";
import { PlayerPanel, tablesOfUser, type TableContext } from "../../../table/apps/screen.ts";
import { clocksAt } from "../../../table/data/clock.ts";
import { charactersAt, type Episode } from "../../../table/data/episodes.ts";
import { playedRulesets } from "../../../ui/ruleset.ts";
import { enrich } from "../../../ui/sheets/rich-text.ts";
import type { Chip, Maybe } from "../../../ui/windows/parts.ts";
import { watch } from "../../../ui/windows/watch.ts";
import type { RenderOptions, WindowOptions } from "../../../ui/windows/window.ts";
import { tokenActorsOf, type Person } from "../../data/people.ts";
import { isSafe, jobAt, presentAt } from "../../data/tables.ts";
import { stateKey } from "../../data/wording.ts";

type PresentView = { actor: Person; name: string; state: Maybe<Chip> };

interface PanelContext extends TableContext {
  heading: Maybe<string>;
  safePlace: boolean;
  place: Maybe<string>;
  clocks: ClockView[];
  present: PresentView[];
}

/** A table as the players know it. A GM who opens it sees the same as they do. */
class MafiaPanel extends PlayerPanel {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "faf-mafia-panel",
    classes: ["faf-mafia", "faf-mafia-panel"],
    window: { title: "FAF.Mafia.Panel.title", icon: "fa-solid fa-location-dot" },
    // Below Fate's panel by a title's height, for a player of both games.
    position: { width: 300, top: 110, left: 340 },
  };

  static override PARTS = { main: { template: templatePath("mafia/screens/panel") } };

  get game(): GameId {
    return "mafia";
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PanelContext> {
    const { episode } = this;
    const job = jobAt(episode);
    return {
      ...(await super._prepareContext(options)),
      heading: (job ?? episode)?.name,
      safePlace: isSafe(episode),
      place: job && (await enrich(job.system.notes, job)),
      clocks: clockViews(clocksAt("mafia", episode), "panel"),
      present: presentAt(episode)
        .flatMap((npc) => tokenActorsOf(npc))
        .map(presentView),
    };
  }
}

function presentView(actor: Person): PresentView {
  const { status, wounds } = actor.system;
  const isMarked = status !== "active" || wounds.value > 0;
  return { actor, name: nameOf(actor), state: isMarked && { text: t(stateKey(actor.system)), tone: "bad" } };
}

export function hasPanel(episode: Episode | null): boolean {
  const hasClock = clocksAt("mafia", episode).some(({ system }) => !system.hidden);
  return jobAt(episode) !== null || presentAt(episode).length > 0 || hasClock;
}

export async function showPanel(episode: Episode | null): Promise<void> {
  await (await MafiaPanel.open()).show(episode);
}

/** Players get the panel unasked when their table first has something to show, and again with each new job. */
export function presentTables(): void {
  const shown = new Set<string>();
  const present = (): void => {
    if (game.user.isGM || !playedRulesets().some(({ id }) => id === "mafia")) return;
    for (const table of tablesOfUser("mafia").filter(isOwnTable).filter(hasPanel)) {
      const key = `${table?.id} ${jobAt(table)?.id}`;
      if (!shown.has(key)) void showPanel(table);
      shown.add(key);
    }
  };
  Hooks.once("ready", () => {
    present();
    const isTable = (actor: unknown): boolean => isActor(actor, "episode", "campaign", "mafiaScene");
    watch(
      ["Actor", "Item"],
      (document) => isTable(document instanceof Item ? document.parent : document),
      present,
    );
  });
}

function isOwnTable(episode: Episode | null): boolean {
  return charactersAt("mafia", episode).some(({ isOwner }) => isOwner);
}

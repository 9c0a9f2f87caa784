/** What the GM's screens of both games share: a tab for each table, and what waits at it. */
import { cardOf } from "../../core/card.ts";
import { findDocument } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { GAMES, type GameId } from "../../core/system.ts";
import { recentHistory, type HistoryRow } from "../../requests/history.ts";
import type { Entry } from "../../requests/ledger.ts";
import { showCard } from "../../ui/cards/card-window.ts";
import { waitingRows, type WaitingRow } from "../../ui/cards/waiting.ts";
import { copier } from "../../ui/copy.ts";
import { openSheet } from "../../ui/sheets/items.ts";
import { watch } from "../../ui/windows/watch.ts";
import {
  guarded,
  LiveWindow,
  type RenderOptions,
  type WindowContext,
  type WindowOptions,
} from "../../ui/windows/window.ts";
import { showLog } from "../api.ts";
import { applicationsSetting } from "../data/application.ts";
import { findCampaign } from "../data/campaign.ts";
import {
  charactersAt,
  episodeGames,
  episodeOf,
  episodeOfCard,
  runningEpisodes,
  tableName,
  type Episode,
} from "../data/episodes.ts";
import { applicationActions, approvedIn, submittedViews, type ApplicationView } from "./applications.ts";
import { askNewEpisode, askToRecast } from "./cast-picker.ts";
import { passTurnTo } from "./combat.ts";
import { combatOf, startTurns, turnsView, type TurnsView } from "./episode-turns.ts";

/** A larger cast opens as a compact table. */
const MOST_CARDS = 8;
const RECENT_ENTRIES = 15;

/** One entry of the `faf.table.tabs` part. */
export interface TableTab {
  /** Blank for the main table. */
  uuid: string;
  name: string;
  active: boolean;
  /** How many answers it awaits from this user. */
  waiting: number;
}

export interface TableContext extends WindowContext {
  episode: Episode | null;
  /** Empty while there is nothing to choose between. */
  tables: TableTab[];
  waiting: WaitingRow[];
  turns: TurnsView | null;
}

/** A window that shows one of a game's tables at a time. */
export abstract class TableWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: guarded<TableWindow>({
      showTable(_event, { dataset }) {
        return this.show(episodeOf({ uuid: dataset.key ?? "" }));
      },
      copyLog() {
        return showLog(this.episode, this.game);
      },
      showCard(_event, { dataset }) {
        return showCard(dataset.key ?? "");
      },
      passTurn(_event, { dataset }) {
        const combat = combatOf(this.episode);
        return combat && passTurnTo(combat, dataset.key ?? "");
      },
      endTurns() {
        return combatOf(this.episode)?.delete();
      },
    }),
  };

  #shown: Episode | null | undefined;

  abstract get game(): GameId;

  /** The tables that this user may look at. */
  protected abstract get tables(): (Episode | null)[];

  /** The table on show. Null is the main one. */
  get episode(): Episode | null {
    const { tables } = this;
    return (this.#shown !== undefined && tables.includes(this.#shown) ? this.#shown : tables[0]) ?? null;
  }

  async show(episode: Episode | null): Promise<void> {
    this.#shown = episode;
    await this.render();
    this.element?.querySelector(".faf-pane")?.scrollTo(0, 0);
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    const concerns = (): boolean => runningEpisodes(this.game).length > 0;
    watch(["Combat", "Combatant", "ChatMessage"], concerns, () => void this.render(), signal);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<TableContext> {
    const { episode, tables } = this;
    const rows = waitingRows();
    const tabs = tables.map((table) => ({
      uuid: table?.uuid ?? "",
      name: tableName(table),
      active: table === episode,
      waiting: waitingAt(this.game, table, rows).filter(({ mine }) => mine).length,
    }));
    return {
      ...(await super._prepareContext(options)),
      episode,
      tables: tabs.length > 1 ? tabs : [],
      waiting: waitingAt(this.game, episode, rows),
      turns: turnsView(combatOf(episode)),
    };
  }
}

export function waitingAt(gameId: GameId, table: Episode | null, rows = waitingRows()): WaitingRow[] {
  const tableOf = (card: string): Episode | null =>
    episodeOfCard(cardOf(findDocument(card)) ?? { place: null });
  return rows.filter((row) => row.game === gameId && tableOf(row.card) === table);
}

export interface GMScreenContext extends TableContext {
  /** Whether the cast is shown as a table, with a row for each. */
  compact: boolean;
  applications: ApplicationView[];
  hasApproved: boolean;
  isForum: boolean;
}

/** Its template includes the `faf.table.tabs`, `tools` and `turns` parts. */
export abstract class GMScreen extends TableWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: guarded<GMScreen>({
      ...applicationActions,
      copyApproved() {
        return copier?.list(t("FAF.Application.list"), approvedIn(this.game));
      },
      async startEpisode() {
        const episode = await askNewEpisode(this.game);
        if (episode) await this.show(episode);
      },
      editCast() {
        return this.episode && askToRecast(this.episode);
      },
      openEpisode() {
        return this.episode && openSheet(this.episode);
      },
      startTurns() {
        return this.episode && startTurns(this.episode);
      },
      toggleCompact() {
        this.#compact.set(this.episode, !this.compact);
        return this.render();
      },
    }),
  };

  readonly #compact = new Map<Episode | null, boolean>();

  protected get tables(): (Episode | null)[] {
    return [null, ...runningEpisodes(this.game)];
  }

  get compact(): boolean {
    return this.#compact.get(this.episode) ?? charactersAt(this.game, this.episode).length > MOST_CARDS;
  }

  /** The latest changes to these people and to the table itself. */
  protected recentChanges(people: Actor[]): HistoryRow[] {
    const { episode, game: gameId } = this;
    const campaign = findCampaign();
    const holders = [episodeGames[gameId].sceneAt?.(episode), episode, campaign].flatMap(
      (each) => each ?? [],
    );
    const others = GAMES.filter((id) => id !== gameId);
    // The campaign serves every table with its clocks, and only the main one with its own fields.
    const belongs = ({ actor, cause, changes }: Entry): boolean =>
      actor !== campaign?.uuid ||
      (!others.some((id) => cause.key.toLowerCase().startsWith(`faf.${id}.`)) &&
        (!episode || changes.some(({ item }) => item)));
    return recentHistory([...new Set([...people, ...holders])], RECENT_ENTRIES, belongs);
  }

  protected override _canRender(): false | undefined {
    return game.user.isGM ? undefined : false;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<GMScreenContext> {
    return {
      ...(await super._prepareContext(options)),
      compact: this.compact,
      applications: submittedViews(this.game),
      hasApproved: approvedIn(this.game).length > 0,
      isForum: applicationsSetting.get(),
    };
  }
}

/** A player's panel shows the tables at which they have a character; a GM's, all of them. */
export abstract class PlayerPanel extends TableWindow {
  protected get tables(): (Episode | null)[] {
    return tablesOfUser(this.game);
  }
}

/** The main table last, and for anyone who is at no other. */
export function tablesOfUser(gameId: GameId): (Episode | null)[] {
  const isTheirs = (table: Episode | null): boolean =>
    game.user.isGM || charactersAt(gameId, table).some((character) => character.isOwner);
  const episodes = runningEpisodes(gameId).filter(isTheirs);
  return episodes.length === 0 || isTheirs(null) ? [...episodes, null] : episodes;
}

import { requireActor } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { templatePath, type GameId } from "../../core/system.ts";
import { rulesets } from "../../ui/ruleset.ts";
import { BaseActorSheet, HISTORY_TAB, type ActorSheetContext } from "../../ui/sheets/actor-sheet.ts";
import { openSheet } from "../../ui/sheets/items.ts";
import type { HeaderButton } from "../../ui/sheets/sheet.ts";
import type { Maybe, Option } from "../../ui/windows/parts.ts";
import { guarded, type RenderOptions, type WindowOptions } from "../../ui/windows/window.ts";
import { episodesApi, showLog } from "../api.ts";
import { charactersAt, type Episode } from "../data/episodes.ts";
import { askToRecast } from "./cast-picker.ts";
import { TableWindow } from "./screen.ts";

interface EpisodeContext extends ActorSheetContext {
  kicker: string;
  directs: boolean;
  cast: readonly Actor[];
  runners: Maybe<Option[]>;
}

export class EpisodeSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 560, height: 560 },
    actions: guarded<EpisodeSheet>({
      async showScreen() {
        const screen = await rulesets.find(({ id }) => id === this.game)?.screen();
        if (screen instanceof TableWindow) await screen.show(this.actor);
      },
      editCast() {
        return askToRecast(this.actor);
      },
      openActor(_event, { dataset }) {
        return openSheet(requireActor(dataset.key));
      },
      copyLog() {
        return showLog(this.actor, this.game);
      },
      async openLog() {
        const log: unknown = await foundry.utils.fromUuid(this.actor.system.log ?? "");
        if (!log) throw new Refusal("FAF.Episode.Refused.logGone");
        await openSheet(log as Actor);
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("table/sheets/episode") } };

  static override TABS = {
    primary: {
      initial: "play",
      tabs: [{ id: "play", label: "TYPES.Actor.episode", icon: "fa-clapperboard" }, HISTORY_TAB],
    },
  };

  declare readonly actor: Episode;

  protected override readonly watched = ["Actor"] as const;

  override get game(): GameId {
    return this.actor.system.game;
  }

  /** History can name hidden clocks and aspects. */
  protected override get showsHistory(): boolean {
    return game.user.isGM;
  }

  protected override headerButtons(): HeaderButton[] {
    return [];
  }

  protected override async _prepareContext(options: RenderOptions): Promise<EpisodeContext> {
    const { running } = this.actor.system;
    const gms = game.users.filter((user) => user.isGM).map(({ id, name }) => ({ value: id, label: name }));
    return {
      ...(await super._prepareContext(options)),
      kicker: t(running ? "FAF.Episode.running" : "FAF.Episode.ended"),
      directs: game.user.isGM && running && !this.actor.pack,
      cast: charactersAt(this.game, this.actor),
      runners: gms.length > 1 && gms,
    };
  }

  protected override onDropActor(actor: Actor): unknown {
    return episodesApi.move([actor], this.actor);
  }
}

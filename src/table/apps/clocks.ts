/** Clocks as screens, panels and cards draw them, and what their buttons do. */
import { findActor, isActor, requireItem } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import { templatePath, type GameId } from "../../core/system.ts";
import { signed } from "../../lib/numbers.ts";
import type { CardView } from "../../ui/cards/view.ts";
import { openSheet } from "../../ui/sheets/items.ts";
import { BaseItemSheet, type HeaderButton, type SheetContext } from "../../ui/sheets/sheet.ts";
import { askConfirm, askForm } from "../../ui/windows/dialogs.ts";
import {
  guarded,
  type Actions,
  type AnyWindow,
  type RenderOptions,
  type WindowOptions,
} from "../../ui/windows/window.ts";
import { gameOfHolder } from "../api.ts";
import { maySee, type Clock, type ClockCard } from "../data/clock.ts";
import { createClock, tickClock } from "../requests/clocks.ts";
import { isFull, SEGMENTS, USUAL_SEGMENTS, type Dial } from "../rules/clocks.ts";

/** The `faf.table.dial` part. */
interface DialView extends Dial {
  name: string;
  full: boolean;
}

/** One entry of the `faf.table.clocks` part, which reads `clocks`. */
export interface ClockView extends DialView {
  uuid: string;
  hidden: boolean;
  mayTick: boolean;
}

function dialView(name: string, { value, max }: Dial): DialView {
  return { name, value, max, full: isFull({ value, max }) };
}

/** A panel is what the players know, even when a GM looks at it. */
export function clockViews(clocks: Clock[], shownOn: "screen" | "panel" = "screen"): ClockView[] {
  return clocks
    .filter((clock) => (shownOn === "panel" ? !clock.system.hidden : maySee(game.user, clock)))
    .map(({ uuid, name, system, pack }) => ({
      ...dialView(name, system),
      uuid,
      hidden: system.hidden,
      mayTick: shownOn === "screen" && game.user.isGM && !pack,
    }));
}

type ClockWindow = AnyWindow & { readonly game: GameId | undefined };

/** The key of `addClock` is the UUID of the episode or scene that gets it; blank for the world. */
export const clockActions: Actions<ClockWindow> = {
  addClock(_event, { dataset }) {
    return askClock(this.game, findActor(dataset.key));
  },
  tickClock(_event, { dataset: { key, step } }) {
    const clock = requireItem(key, "clock");
    return tickClock.send({
      clock: clock.uuid,
      by: Number(step),
      game: this.game ?? gameOfHolder(clock.parent),
    });
  },
  openClock: (_event, { dataset }) => openSheet(requireItem(dataset.key, "clock"), { editing: true }),
};

interface ClockForm {
  name: string;
  segments: number;
  hidden: boolean;
  shared?: boolean;
}

async function askClock(gameId: GameId | undefined, holder: Actor | null): Promise<void> {
  await askForm<ClockForm>({
    game: gameId,
    title: t("FAF.Clock.add"),
    submit: t("FAF.Clock.start"),
    icon: "fa-stopwatch",
    template: "table/dialogs/clock",
    context: { segments: USUAL_SEGMENTS, bounds: SEGMENTS, inEpisode: isActor(holder, "episode") },
    act: ({ shared, ...clock }) =>
      createClock.send({ ...clock, holder: holder && !shared ? holder.uuid : null }),
  });
}

export const clockView: CardView<ClockCard, DialView & { moved: string; takenBack: boolean }> = {
  template: "table/cards/clock",
  context: (card) => ({
    ...dialView(card.clock.name, card),
    moved: signed(card.moved),
    takenBack: card.isTakenBack,
  }),
  alwaysLive: true,
};

export class ClockSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 460, height: 400 },
    actions: guarded<ClockSheet>({
      async deleteClock() {
        const confirmed = await askConfirm({
          game: this.game,
          title: t("FAF.Look.Delete.title"),
          text: t("FAF.Clock.confirmDelete", { name: this.item.name }),
          submit: t("FAF.Look.Delete.submit"),
          icon: "fa-trash-can",
          danger: true,
        });
        if (confirmed) await this.item.delete();
      },
    }),
  };

  static override PARTS = { main: { template: templatePath("table/sheets/clock") } };

  declare readonly item: Clock;

  override get game(): GameId {
    return gameOfHolder(this.item.parent);
  }

  protected override headerButtons(): HeaderButton[] {
    return [];
  }

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<SheetContext & { dial: DialView; bounds: typeof SEGMENTS }> {
    const dial = dialView(this.item.name, this.item.system);
    return { ...(await super._prepareContext(options)), dial, bounds: SEGMENTS };
  }
}

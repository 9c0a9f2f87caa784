import type { FormValues } from "../windows/controls.ts";

/** What one reader has open and has typed on a card. It is never stored. */
export interface CardViewer {
  /** Opened and closed by `<button data-action="panel" data-panel="name">`. */
  panel: string | null;
  /** The values of the controls that the reader has touched, by name. */
  draft: FormValues;
}

export interface CardEvent {
  /** The dataset of the button with `data-action`, or of the control with `data-change`. */
  data: DOMStringMap;
  /** The value of every named control on the card. */
  form: FormValues;
  shiftKey: boolean;
}

/** Once an action succeeds, the card's open panel closes; what was entered stays. A `Refusal` is shown, and leaves it open. */
export type CardActions = Record<string, (event: CardEvent) => unknown>;

/** An actor, an item or a setting, and the paths of its update. It has none if it was created or deleted. */
export interface WorldChange {
  document: object;
  paths: string[];
}

/** How one kind of card is drawn, and what its controls do. */
export interface CardView<Model, Context extends object> {
  /** As for `templatePath`. */
  template: string;
  /** What the template needs, for `game.user`. It must have no side effects. */
  context(card: Model, viewer: CardViewer): Context | Promise<Context>;
  actions?(card: Model): CardActions;
  /** A waiting card is redrawn when an actor that it names changes. This picks the changes to others that it shows. */
  follows?(change: WorldChange): boolean;
  /** Keeps the card up to date when it waits for nobody, too. */
  alwaysLive?: boolean;
}

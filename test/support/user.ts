/** One user at the table in Node: what they can do, and what they are shown. */
import { DomUtils, parseDocument } from "htmlparser2";
import { vi } from "vitest";
import { modeOption, MODES } from "../host/core/documents/message-modes.ts";
import { game } from "../host/core/game.ts";
import { runtime } from "../host/core/runtime.ts";
import { actAs, type HeadlessWorld, startSystem } from "../host/headless/world.ts";
import { USER_IDS, type UserName } from "../host/shared/users.ts";

export const system = await startSystem(() => import("./system.ts"));

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests read documents and call the API as a macro does
export type Untyped = any;

/** What a reader has open on a card, and has entered there. */
export interface Viewing {
  panel?: string;
  draft?: object;
}

const VISIBILITIES = ["public", "gm", "blind", "self"] as const;

/** Resolves once all that follows from the last action has been written. */
export async function quiet(host: HeadlessWorld) {
  await host.quiet();
  await vi.dynamicImportSettled();
  await host.quiet();
}

export class TableUser {
  readonly id: string;
  /** `game.system.api`, called by this user. Every call gives a promise. */
  readonly api: Untyped;
  readonly #host: HeadlessWorld;

  constructor(name: UserName, host: HeadlessWorld) {
    this.id = USER_IDS[name];
    this.#host = host;
    this.api = this.#calling(game.system.api as object);
  }

  get document(): Untyped {
    return game.users.get(this.id);
  }

  async join() {
    this.#host.join(this.id);
    await quiet(this.#host);
  }

  async leave() {
    this.#host.leave(this.id);
    await quiet(this.#host);
  }

  /** Runs any code in this user's client. */
  async do<Result>(action: () => Result): Promise<Awaited<Result>> {
    try {
      return await actAs(this.id, action);
    } finally {
      await quiet(this.#host);
    }
  }

  /** Sends a request by its stored name, and gives the first card that it posts or amends. */
  send(name: string, payload: object = {}): Promise<Untyped> {
    return this.do(() => system.sendRequest(name, payload));
  }

  /** Writes directly, as from the console. */
  update(document: Untyped, changes: object): Promise<unknown> {
    return this.do(() => document.update(changes));
  }

  /** Targets a token on the map, given the token or its unlinked actor; or, with null, nothing. */
  target(subject: Untyped) {
    this.document.targets.clear();
    actAs(this.id, () => (subject?.token ?? subject)?.object.setTarget());
  }

  /** Chooses who sees this user's rolls, as under the chat log. */
  setMode(visibility: (typeof VISIBILITIES)[number]) {
    const mode = MODES[runtime.generation][VISIBILITIES.indexOf(visibility)];
    return this.do(() => game.settings.set("core", modeOption(), mode));
  }

  /** The card's words, with one space between those of different elements. Empty if it is hidden from this user. */
  async text(card: Untyped, viewing?: Viewing) {
    const words = DomUtils.filter(DomUtils.isText, await this.#draw(card, viewing)).map(DomUtils.textContent);
    return words
      .join(" ")
      .replace(/[ \n]+/g, " ")
      .trim();
  }

  /** The `data-action` of each button that this user can press, but for the one that words an intent. */
  async buttons(card: Untyped, viewing?: Viewing) {
    return (await this.controls(card, viewing)).flatMap(({ action, disabled, panel }) =>
      action && !disabled && panel !== "intent" ? action : [],
    );
  }

  /** Every button and field of the card: its text, and its attributes, those of its dataset without the `data-`. */
  async controls(card: Untyped, viewing?: Viewing): Promise<Untyped[]> {
    const isControl = (tag: string) => ["button", "input", "select", "textarea"].includes(tag);
    return DomUtils.getElementsByTagName(isControl, await this.#draw(card, viewing)).map((control) => {
      const attributes = Object.entries(control.attribs).map(([name, value]) => [
        name.replace(/^data-/, "").replace(/-(\w)/g, (_dash, letter) => letter.toUpperCase()),
        value,
      ]);
      let disabled = card.system.undone;
      for (let node: Untyped = control; node?.attribs; node = node.parent)
        disabled ||= "disabled" in node.attribs;
      const text = DomUtils.textContent(control)
        .replace(/[ \n]+/g, " ")
        .trim();
      return { ...Object.fromEntries(attributes), text, disabled, checked: "checked" in control.attribs };
    });
  }

  /** The rows of this user's "waiting for you" tray. */
  waiting() {
    return actAs(this.id, () => system.waitingRows().filter(({ mine }) => mine));
  }

  /** The actor's History as this user reads it, newest first. */
  history(actor: Untyped) {
    return actAs(this.id, () => system.historyOf(actor));
  }

  /** Takes the notifications shown to this user since the last call. */
  notifications() {
    const all = this.#host.notices.splice(0);
    this.#host.notices.push(...all.filter(({ userId }) => userId !== this.id));
    return all
      .filter(({ userId }) => userId === this.id)
      .map(({ html }) => DomUtils.textContent(parseDocument(html)));
  }

  async #draw(card: Untyped, { panel, draft = {} }: Viewing = {}) {
    const markup = () => (card.isContentVisible ? system.cardMarkup(card, panel ?? null, draft) : "");
    return parseDocument(await actAs(this.id, markup));
  }

  #calling(calls: object): object {
    const entries = Object.entries(calls).map(([name, member]) => [
      name,
      typeof member === "function"
        ? (...args: unknown[]) => this.do(() => member(...args))
        : this.#calling(member),
    ]);
    return Object.fromEntries(entries);
  }
}

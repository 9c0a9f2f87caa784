/** Plays Fate by clicks, as one user, on the last card of their chat. */
import type { Locator } from "playwright-core";
import { faces } from "../../support/fate.ts";
import type { Seat } from "../support/table.ts";

export { faces };

export class FateClicks {
  /** How many clicks have been made. Picking from a list is two: one opens it. */
  count = 0;

  constructor(readonly seat: Seat) {}

  get card() {
    return this.seat.lastCard;
  }

  /** The button that opens the list of aspects. */
  get invokePanel() {
    return this.card.locator('[data-panel="invoke"]');
  }

  button(action: string, key?: string) {
    return this.card.locator(`[data-action="${action}"]${key === undefined ? "" : `[data-key="${key}"]`}`);
  }

  async click(target: Locator, options?: Parameters<Locator["click"]>[0]) {
    this.count += 1;
    await this.seat.click(target, options);
  }

  /** Any button of the card: "settle", "concede", "waiveDefence", "refuseInvoke", "reopen", "undo"... */
  press(action: string, key?: string) {
    return this.click(this.button(action, key));
  }

  /** A button of the card that shows a name, such as a stunt's. */
  pressNamed(action: string, name: string) {
    return this.click(this.button(action).filter({ hasText: name }));
  }

  async roll(sheet: Locator, approach: string, dice = 0) {
    await this.seat.queueFaces(faces(dice));
    await this.click(sheet.locator(`[data-action="roll"][data-key="${approach}"]`));
  }

  /** Give `dice` only for a stunt that rolls. */
  async useStunt(sheet: Locator, name: string, dice?: number) {
    if (dice !== undefined) await this.seat.queueFaces(faces(dice));
    await this.click(sheet.locator('[data-action="useStunt"]').filter({ hasText: name }));
  }

  /** `aim` is "create", "discover" or the name of an aspect or a consequence. */
  async arrange(setup: { action?: string; aim?: string; target?: string; difficulty?: number }) {
    if (setup.action) await this.press("setAction", setup.action);
    if (setup.aim) {
      const isAdvantage = (await this.card.locator('[name="aim"]').count()) > 0;
      await this.pick(isAdvantage ? "aim" : "target", setup.aim);
    }
    if (setup.target) await this.pick("target", setup.target);
    if (setup.difficulty !== undefined) await this.type("difficulty", String(setup.difficulty));
  }

  /** Picks the option with this value, or else the first whose text starts so or contains it. */
  async pick(field: string, wanted: string, within = this.card) {
    const select = within.locator(`select[name="${field}"]`);
    const value = await select.evaluate(({ options }: HTMLSelectElement, wanted) => {
      const all = [...options];
      const exact = all.find(({ value, text }) => value === wanted || text.startsWith(wanted));
      return (exact ?? all.find(({ text }) => text.includes(wanted)))?.value;
    }, wanted);
    this.count += 2;
    await select.selectOption(value ?? wanted);
    await this.seat.quiet();
  }

  async type(field: string, text: string) {
    const input = this.card.locator(`input[name$="${field}"]`);
    this.count += 1;
    await input.fill(text);
    await input.blur();
    await this.seat.quiet();
  }

  async openInvokes() {
    const toggle = this.card.locator("[data-panel^=invoke]");
    if ((await toggle.getAttribute("aria-expanded")) === "false") await this.click(toggle);
  }

  /** `as` is the invoker's name, where the user plays several; `dice` is for a reroll. */
  async invoke(aspect: string, { effect, as, dice }: { effect?: string; as?: string; dice?: number } = {}) {
    await this.openInvokes();
    if (as) await this.pick("backer", as);
    if (effect) await this.click(this.card.locator(`input[name^="effect"][value="${effect}"]`));
    if (dice !== undefined) await this.seat.queueFaces(faces(dice));
    await this.pressNamed("invoke", aspect);
  }

  async defend(approach: string, dice = 0) {
    await this.seat.queueFaces(faces(dice));
    await this.press("defend", approach);
  }

  settle({ choice }: { choice?: string } = {}) {
    return this.press("settle", choice);
  }

  /** With nothing given, takes the way that the card proposes. Consequences are names by severity. */
  async absorb(way?: { boxes?: number[]; consequences?: Record<string, string> }) {
    if (way) {
      const consequences = Object.entries(way.consequences ?? {});
      const wanted = [
        ...(way.boxes ?? []).map((box) => `box${box}`),
        ...consequences.map(([slot]) => `${slot}0`),
      ];
      for (const tick of await this.card.getByRole("checkbox").all()) {
        const name = (await tick.getAttribute("name"))?.split("-")[0] ?? "";
        if ((await tick.isChecked()) !== wanted.includes(name)) await this.click(tick);
      }
      for (const [slot, name] of consequences) await this.type(`${slot}0-name`, name);
    }
    await this.press("absorb");
  }

  /** The totals as the card shows them, and its outcome: "5:3 success". */
  async score() {
    const totals = await this.card.locator(".faf-total").allTextContents();
    const [label] = await this.card.locator(".faf-outcome strong").allTextContents();
    const outcomes = ["failure", "tie", "success", "style"];
    const outcome = outcomes.find((each) => this.seat.t(`FAF.Fate.Outcome.${each}`) === label);
    return `${totals.map((text) => text.trim().split(/\s/).at(-1)?.replace("−", "-")).join(":")} ${outcome ?? ""}`.trim();
  }
}

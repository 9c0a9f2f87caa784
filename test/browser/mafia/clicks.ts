/** What a Mafia player does with the mouse. Each step resolves when every client has seen its result. */
import type { Locator } from "playwright-core";
import type { Band, Stat } from "../../../src/mafia/rules/terms.ts";
import type { Seat } from "../support/table.ts";

/** Faces that give the band with any bonus from −1 to +1; the outer two hold for any stat. */
export const FACES: Record<Band, number[]> = { success: [6, 6], partial: [4, 4], miss: [1, 2] };

export function button(within: Locator, name: string): Locator {
  return within.getByRole("button", { name }).first();
}

/** Clicks the button that a localisation key labels. */
export function press(seat: Seat, within: Locator, key: string): Promise<void> {
  return seat.click(button(within, seat.t(key)));
}

/** Answers the dialog in front. */
export function submit(seat: Seat): Promise<void> {
  return seat.click(seat.page.locator(".faf-dialog button[type=submit]"));
}

/** The latest card's id, by which `cardAt` finds it on any page and after later cards. */
export async function latestCard(seat: Seat): Promise<string> {
  return (await seat.lastCard.getAttribute("data-message-id"))!;
}

export function cardAt(seat: Seat, id: string): Locator {
  return seat.page.locator(`#chat .chat-message[data-message-id="${id}"]`);
}

export function statTile(sheet: Locator, stat: Stat): Locator {
  return sheet.locator(`[data-action=rollStat][data-key=${stat}]`);
}

/** The button that makes a move, or attacks with a weapon or with fists. */
export function rowButton(sheet: Locator, name: string): Locator {
  return sheet.locator("button.faf-row__name", { hasText: name });
}

/** Clicks something that rolls, and gives the id of its card. */
export async function rollWith(seat: Seat, control: Locator, dice: Band | number[]): Promise<string> {
  await seat.queueFaces(typeof dice === "string" ? FACES[dice] : dice);
  await seat.click(control);
  return latestCard(seat);
}

export function flip(seat: Seat, card: string, mark: "illegal" | "safe"): Promise<void> {
  return press(seat, cardAt(seat, card), `FAF.Mafia.Mark.${mark}`);
}

export async function aim(seat: Seat, card: string, target: string): Promise<void> {
  await seat.click(cardAt(seat, card).locator("[data-panel=target]"));
  await seat.click(button(cardAt(seat, card), target));
}

export function markWounds(seat: Seat, card: string): Promise<void> {
  return press(seat, cardAt(seat, card), "FAF.Mafia.Target.wound");
}

export function clickPip(
  seat: Seat,
  sheet: Locator,
  track: "heat" | "xp" | "wounds",
  pip: number,
): Promise<void> {
  return seat.click(button(sheet, `${seat.t(`FAF.Mafia.Track.${track}`)}: ${pip}`));
}

export function takeTrauma(seat: Seat, sheet: Locator, stat: Stat): Promise<void> {
  return seat.click(sheet.locator(`[data-action=takeTrauma][data-key=${stat}]`));
}

export async function judgeBreakOut(
  gm: Seat,
  sheet: Locator,
  verdict: "succeeded" | "failed",
): Promise<void> {
  await press(gm, sheet, "FAF.Mafia.BreakOut.judge");
  await gm.page
    .locator(".faf-dialog")
    .getByLabel(gm.t(`FAF.Mafia.BreakOut.${verdict}`))
    .check();
  await submit(gm);
}

export async function takeNewName(seat: Seat, sheet: Locator, name: string): Promise<void> {
  await press(seat, sheet, "FAF.Mafia.NewName.take");
  await seat.page.locator(".faf-dialog [name=name]").fill(name);
  await submit(seat);
}

interface Books {
  heat: number;
  xp: number;
  advances: number;
  wounds: number;
  bucks: number;
  status: string;
}

/** A player character's tracks, as this seat's client has them. */
export async function booksOf(seat: Seat, actor: string): Promise<Books> {
  type Stored = Omit<Books, "heat" | "xp" | "wounds"> & Record<"heat" | "xp" | "wounds", { value: number }>;
  const { heat, xp, advances, wounds, bucks, status } = await seat.read<Stored>(actor, "system");
  return { heat: heat.value, xp: xp.value, advances, wounds: wounds.value, bucks, status };
}

/** The text of something on a page, on one line. */
export async function textOf(locator: Locator): Promise<string> {
  return ((await locator.textContent()) ?? "").replace(/\s+/g, " ").trim();
}

/**
 * What a user does at random, from inside their page. Every export is copied into the page as text, so nothing here
 * may refer to anything but the page's globals and the other exports.
 */
import type { Random } from "./random.ts";

interface Thing {
  uuid: string;
  type: string;
  isOwner: boolean;
  hasPlayerOwner: boolean;
  items: { contents: Thing[] };
  sheet: { element: HTMLElement; render(options: object): Promise<unknown>; close(): Promise<unknown> };
}

type Calls = Record<string, (...args: unknown[]) => Promise<unknown>>;

interface Message {
  id: string;
  uuid: string;
  type: string;
  isContentVisible: boolean;
  system: {
    uuid?: string;
    undone?: boolean;
    trail?: { continues: string };
    waitingFor?(): { actor: string | null; what: { key: string } }[];
  };
}

declare const fromUuidSync: (uuid: string) => Thing | null;
declare const game: {
  messages: { contents: Message[] };
  actors: { contents: Thing[] };
  user: { isGM: boolean };
  system: { api: { fate: Calls; mafia: Calls; episodes: Calls; applications: Calls } };
};

export interface Turn {
  random: Random;
  doubleClicks: boolean;
  /** The names of the buttons pressed and of the calls made. */
  done: string[];
}

/** Buttons that leave the game for the clipboard, the file browser or the rulebook, or that only open a window. */
export const IDLE_BUTTONS =
  /^(copy\w*|editImage|findItem|help|addToHotbar|toggleEditing|create|close|cancel|showScene|showPanel|showScreen|open\w*)$/;

export function settle(milliseconds = 15) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function buttonsIn(root: ParentNode | null | undefined) {
  const buttons = [...(root?.querySelectorAll<HTMLElement>("button[data-action]:enabled") ?? [])];
  return buttons.filter(
    (button) => !IDLE_BUTTONS.test(button.dataset.action!) && !button.closest("[hidden]"),
  );
}

export function press(turn: Turn, button: HTMLElement | undefined) {
  if (!button) return;
  const { action = "submit" } = button.dataset;
  if (!["panel", "tab"].includes(action)) turn.done.push(action);
  for (const detail of turn.doubleClicks ? [1, 2] : [1])
    button.dispatchEvent(new PointerEvent("click", { bubbles: true, cancelable: true, detail }));
}

/** Picks the kind of button first, so that a long list of one kind does not crowd out the others. */
export function pickButton({ random }: Turn, buttons: HTMLElement[]) {
  const isRare = (kind?: string) => ["undo", "flip", "setAction", "deleteItem", "setValue"].includes(kind!);
  const kinds = [...new Set(buttons.map(({ dataset }) => dataset.action))];
  const kind = random.pick(kinds.filter((each) => !isRare(each) || random.below(3) === 0));
  return random.pick(buttons.filter(({ dataset }) => dataset.action === kind));
}

export async function playCard(turn: Turn) {
  const latest = [...document.querySelectorAll("#chat .chat-message")].slice(-12);
  const button = pickButton(turn, latest.flatMap(buttonsIn));
  const id = button?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  press(turn, button);
  if (button?.dataset.action !== "panel") return;
  await settle();
  const panel = document.querySelector(`#chat [data-message-id="${id}"] .faf-panel`);
  press(turn, pickButton(turn, buttonsIn(panel)));
}

/** What each card waits for, with the buttons that this user has on it to move it on. */
export function awaitedSteps() {
  const beside = /^(undo|showCard|reopen|flip|setAction|applyStunt|takeBackInvoke)$/;
  const { contents } = game.messages;
  // A continuation holds a past state. Its card has the present one, and is drawn in its last message.
  const cards = contents.filter(({ system }) => !system.trail?.continues);
  return cards.flatMap(({ id, type, system, isContentVisible }) => {
    const waits = isContentVisible && !system.undone ? (system.waitingFor?.() ?? []) : [];
    const last = contents.findLast((each) => each.system.trail?.continues === id)?.id ?? id;
    const buttons = buttonsIn(document.querySelector(`#chat [data-message-id="${last}"] .faf-card`));
    const steps = buttons.filter(
      ({ dataset }) => !beside.test(dataset.action!) && !["invoke", "intent"].includes(dataset.panel!),
    );
    return waits.map(({ actor, what }) => ({
      id,
      card: system.uuid,
      actor,
      steps,
      name: `${type} ${id} (${what.key})`,
    }));
  });
}

/** Where a card waits for something that cannot be done, or this user's tray and the cards disagree. */
export function deadEnds() {
  const awaited = awaitedSteps();
  const listed = [...document.querySelectorAll<HTMLElement>(".faf-waiting [data-card]")].map(
    ({ dataset }) => dataset.card,
  );
  const stale = listed.filter((uuid) => !awaited.some(({ card }) => card === uuid));
  const stuck = awaited.flatMap(({ card, actor, steps, name }) => {
    if (actor && !fromUuidSync(actor)) return `${name} waits for someone who is gone`;
    const { isOwner, hasPlayerOwner } = (actor && fromUuidSync(actor)) || {};
    const isMine = game.user.isGM ? !hasPlayerOwner : isOwner;
    if (isMine && !listed.includes(card)) return `${name} is missing from the tray`;
    return (isMine || game.user.isGM) && steps.length === 0 ? `${name} offers no step` : [];
  });
  return [...stale.map((uuid) => `The tray lists ${uuid}, which waits for nothing`), ...stuck];
}

/** Takes a step on each card that waits. Gives the names of those cards. */
export async function answerCards(turn: Turn) {
  const awaited = awaitedSteps();
  for (const { steps } of new Map(awaited.map((each) => [each.id, each])).values())
    press(turn, pickButton(turn, steps));
  await settle(50);
  await answerDialogs(turn);
  return awaited.map(({ name }) => name);
}

export async function playSheet(turn: Turn) {
  const sheet = turn.random.pick(game.actors.contents.filter(({ isOwner }) => isOwner))?.sheet;
  if (!sheet) return;
  await sheet.render({ force: true });
  const buttons = () => buttonsIn(sheet.element?.querySelector(".window-content"));
  const tab = turn.random.pick(buttons().filter(({ dataset }) => dataset.action === "tab"));
  if (tab && turn.random.below(2) === 0) await (press(turn, tab), settle());
  press(turn, pickButton(turn, buttons()));
  await settle();
  await answerDialogs(turn);
  await sheet.close();
}

/** Fills in each open dialog at random and submits it; one that objects is cancelled the next time. */
export async function answerDialogs(turn: Turn) {
  const { random } = turn;
  for (const dialog of document.querySelectorAll<HTMLElement>(".faf-dialog")) {
    if (dialog.dataset.answered) {
      dialog.querySelector<HTMLElement>('[data-action="cancel"]')?.click();
      continue;
    }
    for (const list of dialog.querySelectorAll("select")) list.selectedIndex = random.below(list.length);
    for (const input of dialog.querySelectorAll<HTMLInputElement>("input:enabled")) {
      if (input.type === "text") input.value ||= `Word ${random.below(1e6)}`;
      if (["radio", "checkbox"].includes(input.type) && random.below(3) === 0) input.checked = true;
    }
    dialog.dataset.answered = "true";
    dialog.querySelector<HTMLElement>("[type=submit]")?.click();
    turn.done.push("submit");
  }
}

export function callApi({ random, done }: Turn) {
  const { fate, mafia } = game.system.api;
  const all = game.actors.contents;
  const among = (things: Thing[], type: RegExp) => random.pick(things.filter((each) => type.test(each.type)));
  const own = (type: RegExp) =>
    among(
      all.filter(({ isOwner }) => isOwner),
      type,
    );
  const [hero, crook] = [own(/fate(Character|Npc)/), own(/mafia(Character|Npc)/)];
  const [foe, mark] = [among(all, /fate(Character|Npc)/), among(all, /mafia(Character|Npc)/)];
  const [gear, approach] = [crook?.items.contents ?? [], random.pick(["careful", "quick", "forceful"])];
  const visibility = random.below(8) === 0 ? random.pick(["gm", "blind", "self"]) : "public";
  const calls = {
    overcome: () => fate.roll!(hero, { approach, difficulty: random.below(5), visibility }),
    advantage: () => fate.roll!(hero, { approach, action: "advantage", difficulty: random.below(4) }),
    attack: () => fate.roll!(hero, { approach, action: "attack", target: foe }),
    stat: () => mafia.roll!(crook, { stat: "wits", illegal: random.below(2) === 0, visibility }),
    move: () => mafia.roll!(crook, { move: among(gear, /move/), visibility }),
    fight: () => mafia.attack!(crook, { weapon: among(gear, /weapon/), target: mark }),
    pay: () => mafia.transfer!(crook, among(all, /mafia/), { amount: 1 + random.below(2) }),
    draw: () => mafia.transfer!(among(all, /mafiaCrew/), crook),
    ...(game.user.isGM && { end: () => fate[random.pick(["endScene", "endEpisode"])!]!() }),
    apply: () => runApplication(random),
    ...(game.user.isGM && { rules: () => fate.setRules!(random.pick(["forum", "book"])) }),
    ...(game.user.isGM && { contest: () => startContest(random) }),
    ...(game.user.isGM && { screen: () => playMafiaScreen({ random, doubleClicks: false, done }) }),
    ...(game.user.isGM && { episode: () => runEpisode(random) }),
  };
  const [name, call] = random.pick(Object.entries(calls))!;
  done.push(`api.${name}`);
  // A request may outlast its turn, as a click does. Anything but a refusal surfaces as the page's error.
  void call().catch(unlessRefused);
}

/** Moves an application on, or else edits a character by hand. Now and then a GM sends one back. */
export async function runApplication(random: Random) {
  type Character = Thing & { system: { application: { status: string } }; update(changes: object): unknown };
  const { applications } = game.system.api;
  const own = game.actors.contents.filter(
    ({ isOwner, type }) => isOwner && type.endsWith("Character"),
  ) as Character[];
  const applicant = own.find(({ system }) => system.application.status !== "approved");
  if (applicant) return applications[game.user.isGM ? "approve" : "submit"]!(applicant);
  const character = random.pick(own);
  if (game.user.isGM && random.below(3) === 0) return applications.sendBack!(character, "Once more");
  const path = character?.type === "fateCharacter" ? "system.approaches.flashy" : "system.stats.charisma";
  return character?.update({ [path]: random.below(3) });
}

/** No call starts a contest or a challenge, so this goes through the GM's screen. */
export async function startContest(random: Random) {
  for (const selector of [
    '#actors [data-faf-button="fate-screen"]',
    '#faf-fate-screen [data-action="contest"]',
  ]) {
    document.querySelector<HTMLElement>(selector)?.click();
    await settle(300);
  }
  const dialog = document.querySelector<HTMLElement>('.faf-dialog:has([value="challenge"])');
  dialog?.querySelector<HTMLElement>(`[value="${random.pick(["contest", "challenge"])}"]`)?.click();
  await settle(100);
  for (const box of dialog?.querySelectorAll<HTMLInputElement>("[type=checkbox]") ?? []) box.checked = true;
  await answerDialogs({ random, doubleClicks: false, done: [] });
  document.querySelector<HTMLElement>('#faf-fate-screen [data-action="close"]')?.click();
}

/** Starts an episode for everyone who is free, or else moves someone in or out of one, or ends it. */
export async function runEpisode(random: Random) {
  const { episodes } = game.system.api;
  const id = random.pick(["fate", "mafia"]);
  const cast = game.actors.contents.filter(({ type }) => type === `${id}Character`);
  const running = (await Promise.all(cast.map((actor) => episodes.of!(actor)))).find(Boolean);
  if (!running) return episodes.start!({ name: "Meanwhile", game: id, cast });
  if (random.below(2) === 0) return episodes.end!(running);
  return episodes.move!([random.pick(cast)], random.pick([running, null]));
}

/** People present, jobs and clocks are reached only from the GM's screen. */
export async function playMafiaScreen(turn: Turn) {
  document.querySelector<HTMLElement>('#actors [data-faf-button="mafia-screen"]')?.click();
  await settle(300);
  const screen = document.querySelector(".application:has(.faf-desk)");
  const ownTools = /^(bringIn|dismiss|chooseJob|closeJob|addClock|tickClock|raiseWeapon|attack|rewardJob)$/;
  for (let presses = 0; presses < 2; presses += 1) {
    press(
      turn,
      pickButton(
        turn,
        buttonsIn(screen).filter(({ dataset }) => ownTools.test(dataset.action!)),
      ),
    );
    await settle(100);
    await answerDialogs(turn);
  }
  screen?.querySelector<HTMLElement>('[data-action="close"]')?.click();
}

export function unlessRefused(error: unknown) {
  if (!(error instanceof Error && "phrase" in error)) throw error;
}

export async function takeTurns(turn: Turn, count: number) {
  for (let taken = 0; taken < count; taken += 1) {
    await turn.random.pick([playCard, playCard, playCard, callApi, callApi, playSheet])!(turn);
    await settle(turn.random.below(40));
    await answerDialogs(turn);
  }
  return turn.done;
}

/** What is timed. Each step is a script for the page, since Playwright's own clicks would be in the profile. */
import { UUIDS } from "../../test/browser/support/showcase/uuids.ts";
import { HOARDERS } from "./worlds.ts";

export interface Scenario {
  /** Untimed, before each run. */
  prepare: string[];
  act: string;
  /** True afterwards, if the run did what it should. */
  proof: string;
  /** Untimed: leaves the log as it was. */
  tidy?: string;
}

const doc = (uuid: string): string => `foundry.utils.fromUuidSync("${uuid}")`;
const open = (uuid: string): string => `${doc(uuid)}.sheet.render({ force: true })`;
const click = (root: string, selector: string): string => `${root}.querySelector('${selector}').click()`;
const sheetOf = (uuid: string): string => `${doc(uuid)}.sheet.element`;

export const CLOSE_SHEETS =
  "Promise.all([...foundry.applications.instances.values()].map((app) => app.document && app.close()))";

const LAST_MESSAGE = "game.messages.contents.at(-1)";
const LAST_CARD = 'document.querySelector("#chat .chat-message:last-child")';
const NOTE_LOG = "globalThis.logLength = game.messages.size";
const NEW_CARD = `game.messages.size === logLength + 1 && ${LAST_CARD}.dataset.messageId === ${LAST_MESSAGE}.id`;
const DELETE_CARD = `${LAST_MESSAGE}.delete()`;

function roll(actor: string, button: string, faces: number[]): Scenario {
  return {
    prepare: [open(actor), NOTE_LOG, `host.queueFaces([${faces.join()}])`],
    act: click(sheetOf(actor), button),
    proof: NEW_CARD,
    tidy: DELETE_CARD,
  };
}

function sheet(actor: string): Scenario {
  return {
    prepare: [CLOSE_SHEETS],
    act: open(actor),
    proof: `${sheetOf(actor)}.querySelectorAll("[data-item-id]").length >= ${doc(actor)}.items.size`,
  };
}

export const fateRoll = roll(UUIDS.anna, "[data-action=roll][data-key=clever]", [1, 0, 0, -1]);

/** A success, which pays and marks the character: a miss or a bare stat would write less. */
export const mafiaMove = roll(
  UUIDS.tony,
  `[data-item-id=${UUIDS.tonyMove.slice(-16)}] [data-action=rollMove]`,
  [6, 5],
);
mafiaMove.prepare.unshift(`${doc(UUIDS.tony)}.update({ "system.heat.value": 0 })`);

const invokeOf = (aspect: string): string => `[data-action=invoke][data-key="${aspect}"]`;
const shows = (selector: string): string => `${LAST_CARD}.querySelector('${selector}') !== null`;

/** The first of an invoke's two clicks. */
export const aspectList: Scenario = {
  prepare: [`${doc(UUIDS.anna)}.update({ "system.fatePoints": 3 })`, ...fateRoll.prepare, fateRoll.act],
  act: click(LAST_CARD, "[data-panel=invoke]"),
  proof: shows(invokeOf(UUIDS.annaConcept)),
  tidy: DELETE_CARD,
};

/** Only a crowded scene has the tick: any other lists everyone unasked. */
export const wholeList: Scenario = {
  ...aspectList,
  prepare: [...aspectList.prepare, `${LAST_CARD}.querySelector("[name=everyone]")?.click()`],
  proof: shows(invokeOf(UUIDS.borisConcept)),
};

export const invoke: Scenario = {
  prepare: [...aspectList.prepare, aspectList.act],
  act: click(LAST_CARD, invokeOf(UUIDS.annaConcept)),
  proof: `${shows("[data-action=takeBackInvoke]")} && ${doc(UUIDS.anna)}.system.fatePoints === 2`,
  tidy: DELETE_CARD,
};

export const fateSheet = sheet(HOARDERS.fate);
export const mafiaSheet = sheet(HOARDERS.mafia);

const FATE_CHARACTERS = 'game.actors.filter(({ type }) => type === "fateCharacter")';

/** Every player character has stress to clear and points to regain. */
export const endEpisode: Scenario = {
  prepare: [
    CLOSE_SHEETS,
    NOTE_LOG,
    `Actor.updateDocuments(${FATE_CHARACTERS}.map(({ id }) =>
      ({ _id: id, "system.fatePoints": 0, "system.stress.box1": true })))`,
  ],
  act: "game.system.api.fate.endEpisode()",
  proof: `${NEW_CARD} && ${FATE_CHARACTERS}.every(({ system }) => !system.stress.box1)`,
};

import { describe, expect, it } from "vitest";
import { SAVED_WORLD } from "../support/saved-world.ts";
import { openTable, requestNames } from "../support/table.ts";
import { CLOCK_CASES, CLOCK_CONTROLS } from "./bounds/clock-cases.ts";
import { CORE_CASES, CORE_CONTROLS } from "./bounds/core-cases.ts";
import { FATE_CASES, FATE_CONTROLS } from "./bounds/fate-cases.ts";
import { Intruder } from "./bounds/intruder.ts";
import { MAFIA_CASES, MAFIA_CONTROLS } from "./bounds/mafia-cases.ts";

const CASES = { ...FATE_CASES, ...MAFIA_CASES, ...CORE_CASES, ...CLOCK_CASES };
const CONTROLS = { ...FATE_CONTROLS, ...MAFIA_CONTROLS, ...CORE_CONTROLS, ...CLOCK_CONTROLS };

it("has a case and a control for every request that the writer will run", async () => {
  const registered = (await requestNames()).sort();
  expect(Object.keys(CASES).sort()).toEqual(registered);
  expect(Object.keys(CONTROLS).sort()).toEqual(registered);
});

describe.each(Object.keys(CASES))("%s", (name) => {
  it("takes nothing from another without their click", async () => {
    const intruder = new Intruder(await openTable({ generation: 14, lang: "en", world: SAVED_WORLD }));
    const attempts = await CASES[name]!(intruder);
    expect(attempts).not.toEqual([]);
    for (const [index, [payload, outcome]] of attempts.entries())
      expect.soft(await intruder.attempt(name, payload), `attempt ${index + 1}`).toEqual(outcome);
  });

  it("is carried out for one who has the right", async () => {
    const table = await openTable({ generation: 13, lang: "ru", world: SAVED_WORLD });
    const [sender, payload] = await CONTROLS[name]!(table);
    // Without the mark that any request leaves on a card that it touches.
    const state = () =>
      JSON.stringify([table.world.Actor, table.world.ChatMessage, table.world.Combat], (key, value) =>
        key === "request" ? undefined : value,
      );
    const before = state();
    await sender.send(name, payload);
    expect(state() === before, "nothing has changed").toBe(false);
  });
});

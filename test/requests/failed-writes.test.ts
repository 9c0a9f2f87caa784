import { describe, expect, it } from "vitest";
import { openTable, PAIRINGS } from "../support/table.ts";

const isCard = ({ documentName }: { documentName: string }) => documentName === "ChatMessage";

describe.each(PAIRINGS)("a request whose last write fails: %o", (pairing) => {
  it("gives back the stress that ending the scene had cleared", async () => {
    const table = await openTable(pairing);
    const data = { name: "Anna", type: "fateCharacter", system: { stress: { box2: true } } };
    const anna = await table.createActor(data, { owner: "player1" });
    const state = () => ({ ...anna.toObject().system, entries: anna.system.ledger });
    const before = state();

    table.failWrite(1, isCard);
    await expect(table.gm.api.fate.endScene()).toBeRefused("writeFailed");
    expect(state()).toEqual(before);
  });

  it("is played on a host that changes a source in place, its lists too", async () => {
    const table = await openTable(pairing);
    const vito = await table.createActor({ name: "Vito", type: "mafiaCharacter" });
    const { wounds, ledger } = vito._source.system;
    await table.gm.update(vito, { "system.wounds.value": 1, "system.ledger": [{}] });
    expect([wounds.value, ledger.length]).toEqual([1, 1]);
  });
});

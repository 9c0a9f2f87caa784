import { beforeAll, describe, expect, it } from "vitest";
import { Backstage } from "./support/requests.ts";
import { fillShowcase, SECRET, UUIDS, type ShowcaseCards } from "./support/showcase.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "./support/table.ts";

describe.each(PAIRINGS)("copying cards on $generation in $lang", ({ generation, lang }) => {
  let table: Table, gm: Seat, cards: ShowcaseCards;

  const cardOf = (uuid: string) => gm.page.locator(`#chat [data-message-id="${uuid.slice(-16)}"]`);
  const copyButton = (uuid: string) => cardOf(uuid).locator('[data-action="copy"]');
  const post = () => gm.page.locator(".faf-copy textarea").inputValue();

  async function copy(uuid: string) {
    await gm.closeWindows();
    await gm.click(copyButton(uuid));
    return post();
  }

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = await table.join("gm");
    cards = await fillShowcase(table, gm, { lang });
    await copy(cards.fateAward);
    await gm.click(gm.topWindow.getByLabel(gm.t("FAF.Transfer.Format.text")));
  });

  it("gives every kind of card its heading, numbers and lines, and none of its controls", async () => {
    const copied = new Set<string>();
    const backstage = new Backstage(table, gm);
    const clock = await gm.page.evaluate<string>(
      'game.system.api.clocks.create({ name: "Dawn", segments: 4 }).then(({ uuid }) => uuid)',
    );
    const lanes = [UUIDS.anna, UUIDS.boris].map((actor) => ({ actor, task: "", difficulty: 0 }));
    const more = {
      fateClock: await backstage.send("gm", "clock.tick", { clock, by: 1, game: "fate" }),
      mafiaClock: await backstage.send("gm", "clock.tick", { clock, by: 1, game: "mafia" }),
      contest: await backstage.send("gm", "fate.startContest", { kind: "contest", title: "Chase", lanes }),
    };
    for (const [name, uuid] of Object.entries({ ...cards, ...more })) {
      if (await gm.read<boolean>(uuid, "system.undone")) continue;
      await copy(uuid);
      const secrets = gm.topWindow.getByRole("checkbox");
      if ((await secrets.count()) > 0) await gm.click(secrets);
      const text = await post();
      const shown = await cardOf(uuid)
        .locator("h3, .faf-kicker, .faf-total, .faf-card li:not(.faf-prospects *) > span")
        .allTextContents();
      const wordsOf = (texts: string[]) =>
        texts
          .join(" ")
          .toLowerCase()
          .match(/[\p{L}\d]+/gu) ?? [];
      expect(wordsOf([text]), name).toEqual(expect.arrayContaining(wordsOf(shown)));
      expect(text, name).not.toContain(gm.t("FAF.Card.undo"));
      expect(text, name).not.toMatch(/^\(.*\)$|: \(/m);
      copied.add(await gm.read(uuid, "type"));
    }
    expect([...copied].sort()).toEqual(
      Object.keys(table.host.system.manifest.documentTypes!.ChatMessage!).sort(),
    );
  });

  it("says in signs what the card shows by an arrow or a row", async () => {
    const [tony, crew] = await Promise.all(
      [UUIDS.tony, UUIDS.crew].map((uuid) => gm.read<string>(uuid, "name")),
    );
    expect(await copy(cards.mafiaPaid)).toContain(`${tony} → ${crew}: 1 `);
    expect(await copy(cards.mafiaJob)).toContain(`${tony}: ${gm.t("FAF.Mafia.Job.gain")}`);
    expect(await copy(cards.mafiaCallAnswered)).toContain(`: ${gm.t("FAF.Call.State.excused")}`);
  });

  it("names a hidden aspect only if the GM asks", async () => {
    const backstage = new Backstage(table, gm);
    const compel = await backstage.send("gm", "fate.offerCompel", { aspect: UUIDS.baronSecret });
    await backstage.send("gm", "fate.answerCompel", { card: compel, accepted: true });
    await backstage.send("gm", "fate.settle", { card: cards.fateInvoked });
    for (const uuid of [cards.fateInvoked, compel]) {
      expect(await copy(uuid)).toContain(gm.t("FAF.Fate.Card.hiddenAspect"));
      expect(await post()).not.toContain(SECRET);
      await gm.click(gm.topWindow.getByRole("checkbox"));
      expect(await post()).toContain(SECRET);
    }
  });
});

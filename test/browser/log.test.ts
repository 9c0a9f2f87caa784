import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ANNA, BORIS, TROLL } from "../support/fate.ts";
import { openScreen } from "./access/screens/windows.ts";
import { createActors } from "./support/actors.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "./support/table.ts";

describe.each(PAIRINGS)("the log on $generation in $lang", ({ generation, lang }) => {
  let table: Table, gm: Seat, player: Seat;
  let cast: Record<"anna" | "boris" | "troll" | "tony", string>;
  let episode: string;

  /** Runs a macro's body, in which the cast and the episode are known by name. */
  async function macro<Result>(seat: Seat, body: string) {
    const names = Object.entries({ ...cast, episode }).map(
      ([name, uuid]) => `${name} = fromUuidSync("${uuid ?? ""}")`,
    );
    const result = await seat.page.evaluate<Result>(
      `(async () => { const { api } = game.system, ${names.join()}; ${body} })()`,
    );
    await table.quiet();
    return result;
  }
  const exported = (seat: Seat, rest = '"text"') =>
    macro<string>(seat, `return api.exportLog(episode, ${rest})`);
  const button = (root: Seat["topWindow"], key: string) =>
    root.getByRole("button", { name: table.t(key), exact: true });

  beforeAll(async () => {
    table = await openTable({ generation, lang });
    gm = await table.join("gm");
    player = await table.join("player1");
    cast = await createActors(table, {
      anna: [ANNA, { owner: "player1" }],
      boris: [BORIS, { owner: "player2" }],
      troll: [{ ...TROLL, items: [{ name: "Fears daylight", type: "aspect", system: { hidden: true } }] }],
      tony: [{ name: "Tony", type: "mafiaCharacter" }, { owner: "player1" }],
    });
    for (const seat of [gm, player]) await seat.closeWindows();
    episode = await macro(
      gm,
      'return (await api.episodes.start({ name: "The heist", game: "fate", cast: [anna] })).uuid',
    );
  });
  afterAll(() => table.close());

  it("takes a line of intent on the card, from the roller alone", async () => {
    await player.queueFaces([1, 1, 0, -1]);
    await macro(player, 'await api.fate.roll(anna, { approach: "clever", difficulty: 1 })');
    await player.click(button(player.lastCard, "FAF.Card.Intent.label"));
    const field = player.lastCard.getByLabel(table.t("FAF.Card.Intent.of", { name: ANNA.name }));
    await player.page.keyboard.type("Picks the <b>lock</b>");
    await field.press("Enter");
    await field.waitFor({ state: "detached" });
    expect(await gm.lastCard.locator(".faf-intent").textContent()).toBe("Picks the <b>lock</b>");
    expect(await button(player.lastCard, "FAF.Transfer.Copy.short").count()).toBe(1);
    await macro(player, "await api.fate.settle(game.messages.contents.at(-1))");
  });

  it("tells one table's play in order, without what was undone or is secret", async () => {
    await macro(
      player,
      'await ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor: anna }), content: "Hush!" })',
    );
    await macro(
      player,
      'await api.undo(await api.fate.roll(anna, { approach: "quick", intent: "Never happened" }))',
    );
    await macro(
      gm,
      `await api.fate.roll(boris, { approach: "quick", intent: "Elsewhere" });
      await api.fate.roll(anna, { approach: "quick", intent: "Unseen", visibility: "blind" });
      await api.fate.endScene({ episode });
      const attack = await api.fate.roll(anna, { approach: "forceful", target: troll, intent: "Swings a lamp" });
      await api.fate.invoke(attack, { actor: null, aspect: troll.items.contents[0], effect: "hinder" });
      await api.fate.defend(attack, { approach: "forceful", intent: "Ducks" });`,
    );
    for (const seat of [gm, player]) {
      const text = await exported(seat);
      expect(text).toMatch(
        /^=== The heist ===[^]*Picks the <b>lock<\/b>\n+.*\[\+\] \[\+\] \[0\] \[−\][^]*Swings a lamp[^]*Ducks/,
      );
      expect(text).not.toMatch(/Hush|Never happened|Elsewhere|Unseen|daylight/);
    }
    expect(await exported(gm, '"text", { secrets: true, speech: true }')).toMatch(
      /Hush![^]*Unseen[^]*daylight/,
    );
    expect(await exported(player, '"text", { secrets: true }')).not.toMatch(/Unseen|daylight/);
    expect(await exported(gm, '"text", { scene: true }')).not.toContain("Picks");
    expect(await exported(gm, '"bbcode"')).toMatch(
      new RegExp(`\\[spoiler=.*${ANNA.name}[^]*☐\\[/spoiler\\]$`),
    );
    expect(await exported(gm, '"markdown"')).toMatch(/\\<b\\>lock[^]*<\/details>$/);
    expect(await macro(gm, 'return api.exportLog(null, "text")')).toMatch(/^(?![^]*Picks)[^]*Elsewhere/);
    await expect(macro(gm, 'return api.exportLog(anna, "text")')).rejects.toThrow(
      table.t("FAF.Log.noEpisode"),
    );
  });

  it("is copied by clicks, from the GM's screen or from any card", async () => {
    const screen = await openScreen(gm, "fate");
    await gm.click(
      screen
        .getByRole("button", { name: "The heist" })
        .or(screen.getByRole("tab", { name: "The heist" }))
        .first(),
    );
    await gm.click(button(screen, "FAF.Log.copy"));
    const window = gm.page.locator(".faf-copy");
    const post = () => window.locator("textarea").inputValue();
    await expect.poll(post).toMatch(/Picks[^]*Swings/);
    await gm.click(window.getByLabel(table.t("FAF.Log.speech")));
    await expect.poll(post).toContain("Hush!");
    await window.getByLabel(table.t("FAF.Log.part")).selectOption({ index: 1 });
    await expect.poll(post).not.toContain("Swings");
    await gm.closeWindows();

    await player.click(button(player.lastCard, "FAF.Transfer.Copy.short"));
    await player.click(button(player.page.locator(".faf-copy"), "FAF.Log.copy"));
    await expect
      .poll(() => player.page.locator(".faf-copy textarea").last().inputValue())
      .toMatch(/Picks[^]*Swings/);
    await player.closeWindows();
  });

  it("is saved by an ending, and outlasts the chat", async () => {
    await macro(gm, "await api.fate.endEpisode({ episode })");
    const before = await exported(gm, '"text", { speech: true }');
    await macro(gm, "await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
    expect(await exported(player, '"text", { speech: true }')).toBe(before);

    const page = await macro<string>(
      player,
      "return fromUuidSync(episode.system.log).pages.contents[0].text.content",
    );
    expect(page).toMatch(/Picks the &lt;b&gt;lock[^]*Hush![^]*Swings a lamp/);
    expect(await macro(player, "return JSON.stringify(fromUuidSync(episode.system.log))")).not.toMatch(
      /Unseen|daylight/,
    );
    await gm.click(button(await gm.openSheet(episode), "FAF.Episode.FIELDS.log.label"));
    await expect.poll(() => gm.topWindow.textContent()).toContain("Swings a lamp");
    await gm.closeWindows();
  });

  it("reads the same for those who can answer a card as for an onlooker", async () => {
    const onlooker = await table.join("player2");
    await gm.queueFaces([1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, 1, 1]);
    await macro(
      gm,
      `const attack = (intent) => api.fate.roll(troll, { approach: "forceful", action: "attack", target: anna, intent });
      await attack("Undefended");
      await api.fate.defend(await attack("Unabsorbed"), { approach: "forceful" });
      await api.mafia.roll(tony, { stat: "wits", intent: "Unpriced" });`,
    );
    const [seen, ...others] = await Promise.all(
      [onlooker, player, gm].map((seat) => macro<string>(seat, 'return api.exportLog(null, "text")')),
    );
    const play = (text = "") => text.split(`--- ${table.t("FAF.Log.state")}`)[0]?.trim();
    expect(seen).toMatch(/Undefended[^]*Unabsorbed[^]*Unpriced/);
    expect(others.map(play)).toEqual([play(seen), play(seen)]);
    await onlooker.leave();
  });

  it("takes an intent in the dialog and after a command, in both games", async () => {
    const shown = () => player.lastCard.locator(".faf-intent").textContent();
    await player.say("/fate clever overcome 2 picking the lock, quietly");
    await expect.poll(shown).toBe("picking the lock, quietly");
    expect(await macro(player, "return game.messages.contents.at(-1).system.difficulty")).toBe(2);
    await player.say("/ход смекалка +1 «подслушиваю»");
    await expect.poll(shown).toBe("подслушиваю");

    await player.say("/fate clever overcom 2");
    expect(await player.notifications()).toEqual([expect.stringContaining("overcom")]);

    for (const [command, typed] of [
      ["/fate overcome looking around", "looking around"],
      ["/move", ""],
    ] as const) {
      await player.say(command);
      const field = player.topWindow.getByLabel(table.t("FAF.Card.Intent.label"));
      expect(await field.inputValue()).toBe(typed);
      await field.fill(`Waits ${command}`);
      await player.click(button(player.topWindow, "FAF.Look.Roll.submit"));
      await expect.poll(shown).toBe(`Waits ${command}`);
    }
    expect(await macro(gm, 'return api.exportLog(null, "text")')).toMatch(/picking the lock[^]*подслушиваю/);
  });

  it("is saved at the main table too, once for an ending that is made twice", async () => {
    await macro(
      gm,
      `await api.fate.roll(boris, { approach: "quick", intent: "Runs" });
      await api.undo(await api.fate.endEpisode());
      await api.fate.endEpisode();`,
    );
    expect(
      await macro(gm, "return game.journal.map((entry) => JSON.stringify(entry).includes('Runs'))"),
    ).toEqual([false, true]);
  });

  it("closes with the state of a character who only defended", async () => {
    await macro(gm, "await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
    const log = await macro<string>(
      gm,
      `const attack = await api.fate.roll(anna, { approach: "forceful", action: "attack", target: boris });
      await api.fate.defend(attack, { approach: "quick" });
      return api.exportLog(null, "text");`,
    );
    expect(log.split(table.t("FAF.Log.state"))[1]).toMatch(/Anna[^]*Boris/);
  });
});

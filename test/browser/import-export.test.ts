import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { fixture } from "../import-export/support.ts";
import { openTable, PAIRINGS, type Seat, type Table } from "./support/table.ts";

interface Api {
  importCharacter(text: string): Promise<{ actor: { uuid: string }; warnings: string[] }>;
  exportCharacter(actor: unknown, format: string): Promise<string>;
}
type World = {
  game: {
    system: { api: Api };
    actors: { contents: { uuid: string }[] };
    items: { contents: { uuid: string }[] };
  };
  fromUuid(uuid: string): Promise<unknown>;
};

const uuidsOf = (seat: Seat, kind: "actors" | "items") =>
  seat.page.evaluate(
    (kind) => (globalThis as unknown as World).game[kind].contents.map(({ uuid }) => uuid),
    kind,
  );
const importing = (seat: Seat, text: string) =>
  seat.page.evaluate(async (text) => {
    const { actor, warnings } = await (globalThis as unknown as World).game.system.api.importCharacter(text);
    return { uuid: actor.uuid, warnings };
  }, text);
const exporting = (seat: Seat, uuid: string, format: string) =>
  seat.page.evaluate(
    async ({ uuid, format }) => {
      const world = globalThis as unknown as World;
      return world.game.system.api.exportCharacter(await world.fromUuid(uuid), format);
    },
    { uuid, format },
  );
const button = (seat: Seat, key: string) =>
  seat.topWindow.getByRole("button", { name: seat.t(key), exact: true });

describe.each(PAIRINGS)("import and copy on $generation in $lang", ({ generation, lang }) => {
  let table: Table;
  let gm: Seat;
  let player: Seat;

  beforeAll(async () => {
    table = await openTable({ generation, lang, sample: true, theme: generation === 13 ? "light" : "dark" });
    gm = await table.join("gm");
    player = await table.join("player1");
    await gm.closeWindows();
    await player.closeWindows();
  });
  afterAll(() => table.close());

  async function openImport() {
    await gm.closeWindows();
    await gm.click(
      (await gm.openTab("actors")).getByRole("button", {
        name: gm.t("FAF.Transfer.Import.open"),
        exact: true,
      }),
    );
    const window = gm.page.locator(".faf-import");
    await window.waitFor();
    return {
      window,
      box: window.locator("textarea"),
      create: window.getByRole("button", { name: gm.t("FAF.Transfer.Import.create"), exact: true }),
    };
  }

  it("previews a pasted post, and only then creates it for its owner", async () => {
    expect(await (await player.openTab("actors")).locator("[data-faf-button=import]").count()).toBe(0);
    const before = await uuidsOf(gm, "actors");
    const { window, box, create } = await openImport();
    await box.fill("Купить хлеба");
    await window.getByText(gm.t("FAF.Transfer.Unreadable.nothing")).waitFor();
    expect(await create.isDisabled()).toBe(true);

    await box.fill(fixture("fate-post.txt").replace("+3: Умный", "+9: Умный"));
    await window.locator(".faf-preview").waitFor();
    const warning = { field: gm.t("FAF.Fate.Approach.clever"), value: 9, min: "−2", max: 5, used: 5 };
    expect(await window.textContent()).toContain(gm.t("FAF.Transfer.Warning.outOfRange", warning));
    expect(await window.locator(".faf-preview__notes").textContent()).toContain("Возраст: 31 год");
    expect(await uuidsOf(gm, "actors")).toEqual(before);

    await window.getByLabel(gm.t("FAF.Look.name")).fill("Ярина <b>Соболь</b>");
    await window.getByLabel(gm.t("FAF.Transfer.Import.owner")).selectOption(player.userId);
    await create.dblclick();
    await expect.poll(() => gm.topWindow.textContent()).toContain("Картограф забытых дорог");
    await gm.page.locator(".sheet .faf-title", { hasText: "Ярина <b>Соболь</b>" }).waitFor();
    const made = (await uuidsOf(gm, "actors")).filter((uuid) => !before.includes(uuid));
    expect(made).toHaveLength(1);
    expect(await player.read(made[0]!, "isOwner")).toBe(true);
    expect(await player.read(made[0]!, "system.approaches")).toMatchObject({ clever: 5, careful: 2 });
  });

  it("shows where a field came from, and lets each piece be corrected by mouse or keyboard", async () => {
    const { window, box, create } = await openImport();
    const row = (text: string) => window.locator(".faf-piece", { hasText: text });
    const field = (text: string) => window.locator(".faf-preview .faf-preview__field", { hasText: text });
    const named = (key: string) => ({ name: gm.t(`FAF.Transfer.Import.${key}`) });
    await box.fill(
      "Имя: Ида\nКонцепция: Смотрительница\nПроблема: Боится\nГлубины\n\nХитрый +3, Умный и Проворный +2, остальные +1\n\n" +
        "Ручная чайка\n\nДочь контрабандиста\n\nЛюбит чай\n\nСпасибо!",
    );
    await field("Глубины").getByRole("img", named("unsure")).waitFor();
    await field("Смотрительница").hover();
    expect(await window.locator(".faf-piece.is-pointed > span").allTextContents()).toEqual([
      "Смотрительница",
    ]);

    await gm.click(row("Глубины").getByRole("button", named("join")));
    await field("Боится Глубины").waitFor();
    await row("Ручная чайка").getByRole("combobox").selectOption("stunt");
    await expect.poll(() => row("Ручная чайка").getAttribute("data-role")).toBe("stunt");
    await gm.click(window.getByRole("button", named("undo")));
    await expect.poll(() => row("Ручная чайка").getByRole("combobox").inputValue()).toBe("notes");
    await row("Ручная чайка").getByRole("combobox").selectOption("aspect");
    await expect.poll(() => row("Ручная чайка").getAttribute("data-role")).toBe("aspect");

    await field("Дочь контрабандиста").press("Enter");
    await expect.poll(() => row("Дочь контрабандиста").locator("select:focus").count()).toBe(1);
    await gm.page.keyboard.press("ArrowDown");
    await expect.poll(() => row("Дочь контрабандиста").getAttribute("data-role")).toBe("gmNotes");
    await expect.poll(() => row("Дочь контрабандиста").locator("select:focus").count()).toBe(1);
    await gm.click(row("Дочь контрабандиста").getByRole("button", named("join")));
    await expect.poll(() => row("Ручная чайка Дочь").getAttribute("data-role")).toBe("gmNotes");
    await gm.click(window.getByRole("button", named("undo")));
    await expect.poll(() => row("Ручная чайка").getAttribute("data-role")).toBe("aspect");
    await row("Любит чай").getByRole("button", named("confirm")).press("Enter");
    await row("Любит чай").getByRole("img").waitFor({ state: "detached" });
    await row("Спасибо").getByRole("combobox").selectOption("nothing");
    await window.getByText(gm.t("FAF.Transfer.Import.noDoubts")).waitFor();

    // The corrections outlast an edit elsewhere in the text.
    await box.fill((await box.inputValue()).replace("Ида", "Ида Брандт"));
    await window.locator(".faf-preview", { hasText: "Ида Брандт" }).waitFor();
    const before = await uuidsOf(gm, "actors");
    await gm.click(create);
    await window.waitFor({ state: "detached" });
    const [made = ""] = (await uuidsOf(gm, "actors")).filter((uuid) => !before.includes(uuid));
    const items = await gm.read<{ name: string }[]>(made, "items");
    expect(items.map(({ name }) => name)).toEqual(["Смотрительница", "Боится Глубины", "Ручная чайка"]);
    expect(await gm.read(made, "system.notes")).toBe("<p>Любит чай</p>");
    expect(await gm.read(made, "system.gmNotes")).toBe("<p>Дочь контрабандиста</p>");
  });

  it("imports files, and makes a playbook with its moves", async () => {
    const { window, create } = await openImport();
    const choose = async (file: string | { name: string; mimeType: string; buffer: Buffer }) => {
      const choosing = gm.page.waitForEvent("filechooser");
      await window.getByRole("button", { name: gm.t("FAF.Transfer.Import.pickFile") }).click();
      await (await choosing).setFiles(file);
    };
    await choose({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(2 * 1024 * 1024 + 1, "a") });
    await window.getByText(gm.t("FAF.Transfer.Unreadable.tooLarge")).waitFor();
    await choose(fileURLToPath(new URL("../fixtures/imports/fatex.json", import.meta.url)));
    await window.locator(".faf-preview", { hasText: "Обморожение" }).waitFor();
    await choose({
      name: "playbook.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(`\uFEFF${fixture("mafia-playbook.txt")}`, "utf16le"),
    });
    await window.locator(".faf-preview", { hasText: "Двойное дно" }).waitFor();
    await gm.click(create);
    await expect.poll(async () => (await uuidsOf(gm, "items")).length).toBe(3);

    const [playbook = "", ...moves] = await uuidsOf(gm, "items");
    expect(await player.read(playbook, "system.moves")).toMatchObject(moves.map((uuid) => ({ uuid })));
    expect(await player.read(moves[0]!, "system.outcomes.partial")).toMatchObject({
      picks: 1,
      options: { length: 2 },
    });
    expect(await exporting(player, playbook, "text")).toContain("Свидетельство о смерти");

    const { uuid, warnings } = await importing(
      gm,
      fixture("mafia-sheet.txt").replace("Seamstress", "гробовщик\nMoves: Red Herring"),
    );
    expect(warnings).toEqual([]);
    expect((await gm.read<object[]>(uuid, "items")).slice(0, 2)).toMatchObject([
      { name: "ГРОБОВЩИК", system: { bucks: 3 } },
      { system: { stat: "wits" } },
    ]);
  });

  it("reads a file that is dropped on the window, in Windows-1251 too", async () => {
    const { window, box } = await openImport();
    const drop = async (bytes: Iterable<number>) => {
      const dataTransfer = await gm.page.evaluateHandle(
        (bytes) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "sheet.txt"));
          return data;
        },
        [...bytes],
      );
      await box.dispatchEvent("drop", { dataTransfer });
    };
    await drop(Buffer.from("%PDF-1.7"));
    await window.getByText(gm.t("FAF.Transfer.Unreadable.notText")).waitFor();

    const text = "Имя: Мира\nКонцепция: Воровка\nХитрый +3";
    await drop([...text].map((letter) => letter.charCodeAt(0) - (letter >= "А" ? 0x350 : 0)));
    await window.locator(".faf-preview", { hasText: "Воровка" }).waitFor();
    expect(await box.inputValue()).toBe(text);
  });

  it("copies a sheet without its secrets, unless someone who knows them asks", async () => {
    const uuid = await table.createActor(
      {
        name: "Влас [b]",
        type: "fateNpc",
        system: {
          notes: '<p>Кузнец</p><section class="secret"><p>Тайна-1</p></section>',
          gmNotes: "<p>Тайна-2</p>",
        },
        items: [
          { name: "Тайна-3", type: "aspect", system: { hidden: true } },
          { name: "Крепкие руки", type: "aspect" },
        ],
      },
      { observer: "player1" },
    );
    const open = async (seat: Seat) => {
      await seat.closeWindows();
      await seat.click(
        (await seat.openSheet(uuid)).getByRole("button", { name: seat.t("FAF.Transfer.Copy.open") }),
      );
      await seat.page.locator(".faf-copy").waitFor();
      return { text: seat.topWindow.locator("textarea"), secrets: seat.topWindow.getByRole("checkbox") };
    };

    const players = await open(player);
    await player.click(player.topWindow.getByLabel("Markdown"));
    await expect.poll(() => players.text.inputValue()).toContain("# Влас \\[b\\]");
    expect(await players.text.inputValue()).toMatch(/Крепкие руки[^]*Кузнец$/);
    expect(await players.secrets.count()).toBe(0);
    await player.click(button(player, "FAF.Transfer.Copy.submit"));
    await player.topWindow.getByText(player.t("FAF.Transfer.Copy.Status.copied")).waitFor();
    expect(await player.page.evaluate(() => navigator.clipboard.readText())).toBe(
      await players.text.inputValue(),
    );

    const gms = await open(gm);
    expect(await gms.text.inputValue()).not.toContain("Тайна");
    await gm.click(gms.secrets);
    await expect.poll(() => gms.text.inputValue()).toMatch(/Тайна-3[^]*Тайна-1[^]*Тайна-2/);
    // As on a server without HTTPS.
    await gm.page.evaluate(() => void Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await gm.click(button(gm, "FAF.Transfer.Copy.submit"));
    await gm.topWindow.getByText(gm.t("FAF.Transfer.Copy.Status.copied")).waitFor();
    expect(await player.page.evaluate(() => navigator.clipboard.readText())).toContain("Тайна-2");
  });

  it("imports each actor that has Copy again from its copy, and refuses what it cannot do", async () => {
    const all = await uuidsOf(gm, "actors");
    const types = await Promise.all(all.map((uuid) => gm.read<string>(uuid, "type")));
    const actors = all.filter((_, index) => !["mafiaScene", "episode", "campaign"].includes(types[index]!));
    const differences = await gm.page.evaluate(async (uuids) => {
      const { game, fromUuid } = globalThis as unknown as World;
      const { importCharacter, exportCharacter } = game.system.api;
      const found: string[][] = [];
      for (const [index, uuid] of uuids.entries()) {
        const format = ["bbcode", "markdown", "text"][index % 3]!;
        const copy = await exportCharacter(await fromUuid(uuid), format);
        const { actor, warnings } = await importCharacter(copy);
        const again = await exportCharacter(actor, format);
        if (again !== copy || warnings.length > 0) found.push([copy, again, ...warnings]);
      }
      return found;
    }, actors);
    expect(differences).toEqual([]);

    await expect(importing(player, fixture("fate-post.txt"))).rejects.toThrow(player.t("FAF.Refusal.gmOnly"));
    await expect(importing(gm, "")).rejects.toThrow(gm.t("FAF.Transfer.Unreadable.empty"));
    await expect(exporting(gm, actors[0]!, "pdf")).rejects.toThrow("pdf");
    await expect(exporting(player, (await uuidsOf(gm, "actors")).at(-1)!, "text")).rejects.toThrow(
      player.t("FAF.Transfer.Refusal.unseen"),
    );
    expect(await uuidsOf(gm, "actors")).toHaveLength(all.length + actors.length);
  });
});

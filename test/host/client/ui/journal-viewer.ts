import type { JournalEntry } from "../../core/documents/journal.ts";
import type { Data } from "../../shared/data.ts";
import { DocumentSheetV2 } from "../apps/document-sheet.ts";
import type { RenderOptions } from "../apps/options.ts";
import { h, parseHTML } from "../dom.ts";
import { TextEditor } from "../text-editor.ts";

export class JournalViewer extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["host-window", "journal-entry"],
    window: { resizable: true },
    position: { width: 680, height: 720 },
  };

  override get title(): string {
    return this.document.name;
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    const entry = this.document as JournalEntry;
    const pages = entry.pages.contents
      .sort((a, b) => a.sort - b.sort)
      .map(async (page) => {
        const html = await TextEditor.enrichHTML(page.text.content, {
          secrets: entry.isOwner,
          relativeTo: page,
        });
        return h("article", { "data-page-id": page.id }, h("h2", {}, page.name), parseHTML(html));
      });
    return h("div", { class: "journal-entry-pages", tabindex: 0 }, ...(await Promise.all(pages)));
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const page = this.element.querySelector(`[data-page-id="${String(options.pageId)}"]`);
    page?.setAttribute("aria-current", "page");
    page?.scrollIntoView();
  }
}

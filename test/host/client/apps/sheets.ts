import type { Actor } from "../../core/documents/actor.ts";
import type { Document } from "../../core/documents/document.ts";
import type { Item } from "../../core/documents/item.ts";
import { fromUuid } from "../../core/documents/uuid.ts";
import { Hooks } from "../../core/hooks.ts";
import { unsupported } from "../../core/runtime.ts";
import type { Data } from "../../shared/data.ts";
import { getDragEventData } from "../dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { RenderOptions } from "./options.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const mayDrop = this._canDragDrop("");
    this.element.ondragover = mayDrop ? (event) => event.preventDefault() : null;
    this.element.ondrop = mayDrop ? (event) => void this._onDrop(event) : null;
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = (event) => this._onDragStart(event);
    }
  }

  protected _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  protected _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  protected _onDragStart(event: DragEvent): void {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped as Item);
    else if (dropped) unsupported(`dropping a ${dropped.documentName} through ActorSheetV2`);
  }

  protected async _onDropItem(_event: DragEvent, item: Item): Promise<unknown> {
    if (item.parent === this.actor) unsupported("sorting items through ActorSheetV2");
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0];
  }
}

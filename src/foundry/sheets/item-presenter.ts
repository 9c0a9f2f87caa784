import { Presenter } from "./presenter.ts";

export type { Actions } from "../windows/window-mixin.ts";

export class ItemPresenter<Subject = Item> extends Presenter<Item> {
  protected get item(): Subject {
    return this.document as Subject;
  }
}

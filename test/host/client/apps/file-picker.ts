import { game } from "../../core/game.ts";
import type { Data } from "../../shared/data.ts";
import { button, h } from "../dom.ts";
import { ApplicationV2 } from "./application.ts";

/** Offers the images that come with the system. */
export class FilePicker extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "file-picker",
    classes: ["host-window"],
    window: { title: "Image Browser" },
    position: { width: 560, height: 480 },
  };

  static hostImages: string[] = [];

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  async browse(): Promise<this> {
    return game.user.can("FILES_BROWSE") ? this.render({ force: true }) : this;
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    const choose = (path: string): void => {
      (this.options.callback as ((path: string, picker: FilePicker) => unknown) | undefined)?.(path, this);
      void this.close();
    };
    const choices = FilePicker.hostImages.map((src) =>
      button({ "data-path": src, onclick: () => choose(src) }, h("img", { src, alt: src, loading: "lazy" })),
    );
    return Promise.resolve(h("div", { class: "image-choices" }, ...choices));
  }
}

import { BaseActorSheet, BaseItemSheet } from "../../foundry/sheets/base-sheets.ts";
import type { PresenterClass } from "../../foundry/sheets/presenter.ts";
import { templatePath } from "../../foundry/system.ts";

const classes = ["faf-fate"];

export class FateCharacterSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = { classes, position: { width: 920, height: 780 } };
  static override PARTS = { main: { template: templatePath("fate/sheets/character") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./character-presenter.ts")).CharacterPresenter;
  }
}

export class FateNpcSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = { classes, position: { width: 720, height: 680 } };
  static override PARTS = { main: { template: templatePath("fate/sheets/npc") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./npc-presenter.ts")).NpcPresenter;
  }
}

export class FateSceneSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = { classes, position: { width: 780, height: 700 } };
  static override PARTS = { main: { template: templatePath("fate/sheets/scene") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./scene-presenter.ts")).ScenePresenter;
  }
}

export class AspectSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { classes };
  static override PARTS = { main: { template: templatePath("fate/sheets/aspect") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./aspect-presenter.ts")).AspectPresenter;
  }
}

export class StuntSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { classes, position: { width: 560, height: 660 } };
  static override PARTS = { main: { template: templatePath("fate/sheets/stunt") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./stunt-presenter.ts")).StuntPresenter;
  }
}

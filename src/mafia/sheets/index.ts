import { BaseActorSheet, BaseItemSheet } from "../../foundry/sheets/base-sheets.ts";
import type { PresenterClass } from "../../foundry/sheets/presenter.ts";
import { templatePath } from "../../foundry/system.ts";

const classes = ["faf-mafia"];

export class MafiaCharacterSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = { classes };
  static override PARTS = { main: { template: templatePath("mafia/sheets/character") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./character-presenter.ts")).CharacterPresenter;
  }
}

export class MafiaNpcSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = { classes, position: { width: 620, height: 620 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/npc") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./npc-presenter.ts")).NpcPresenter;
  }
}

export class CrewSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = { classes, position: { width: 720, height: 660 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/crew") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./crew-presenter.ts")).CrewPresenter;
  }
}

export class MoveSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { classes, position: { width: 600, height: 700 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/move") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./move-presenter.ts")).MovePresenter;
  }
}

export class WeaponSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { classes, position: { height: 420 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/weapon") } };
}

export class ContactSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { classes, position: { height: 460 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/contact") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./contact-presenter.ts")).ContactPresenter;
  }
}

export class PlaybookSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = { classes, position: { width: 640, height: 740 } };
  static override PARTS = { main: { template: templatePath("mafia/sheets/playbook") } };

  protected override async loadPresenter(): Promise<PresenterClass> {
    return (await import("./playbook-presenter.ts")).PlaybookPresenter;
  }
}

/* global CONFIG, Hooks, foundry, game, document */

// The smallest system that lets the host's own tests see what the host does. `seen` is its diary.
const seen = (globalThis.seen = []);
const { fields } = foundry.data;
const { TypeDataModel } = foundry.abstract;
const { HandlebarsApplicationMixin } = foundry.applications.api;

class Hero extends TypeDataModel {
  static defineSchema() {
    const pair = () => ({
      a: new fields.NumberField({ initial: 0 }),
      b: new fields.NumberField({ initial: 0 }),
    });
    return {
      luck: new fields.NumberField({
        required: true,
        nullable: false,
        integer: true,
        initial: 1,
        min: 0,
        max: 5,
      }),
      motto: new fields.StringField({ required: true }),
      mood: new fields.StringField({ required: true, choices: ["calm", "wild"], initial: "calm" }),
      notes: new fields.HTMLField(),
      undeclared: new fields.HTMLField(),
      list: new fields.ArrayField(new fields.SchemaField(pair())),
      map: new fields.TypedObjectField(new fields.SchemaField(pair())),
    };
  }

  static migrateData(source) {
    if ("fortune" in source) source.luck = source.fortune;
    delete source.fortune;
    return source.motto === "forget to return" ? undefined : super.migrateData(source);
  }

  get doubled() {
    return this.luck * 2;
  }

  prepareDerivedData() {
    this.prepared = true;
  }

  async _preUpdate() {
    seen.push("_preUpdate");
  }

  _onUpdate() {
    seen.push("_onUpdate");
  }
}

class Gear extends TypeDataModel {
  static defineSchema() {
    return { weight: new fields.NumberField({ positive: true, initial: 1 }) };
  }
}

class SelfDrawn extends TypeDataModel {
  static defineSchema() {
    return {};
  }

  async renderHTML() {
    return document.createElement("li");
  }
}

class HeroSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["probe"], actions: { poke: () => seen.push("poke") } };
  static PARTS = { main: { template: "systems/probe/sheet.hbs", scrollable: [".kept"] } };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), lists: ["kept", "lost"] };
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    seen.push("_onRender");
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.gear = Gear;
  CONFIG.ChatMessage.dataModels.selfDrawn = SelfDrawn;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(CONFIG.Actor.documentClass, "probe", HeroSheet);
  game.settings.register("probe", "level", {
    name: "Level",
    config: true,
    scope: "world",
    type: Number,
    default: 1,
  });
  game.socket.on("system.probe", (data, senderId) => seen.push([data, senderId]));
  seen.push({ init: [typeof game.user, typeof game.actors, game.i18n.localize("PROBE.greeting")] });
});
Hooks.once("setup", () => seen.push({ setup: game.actors.map(({ system }) => system.prepared) }));
Hooks.once("getSceneControlButtons", ({ tokens }) =>
  seen.push({ toolsInArray: Array.isArray(tokens.tools) }),
);
Hooks.on("renderChatMessageHTML", (_message, _html, context) =>
  seen.push({ ready: game.ready, context: !!context }),
);

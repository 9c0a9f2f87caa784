import { SYSTEM_ID } from "./system.ts";

type SettingValue = boolean | number | string;

interface SettingOptions<Value extends SettingValue> {
  /** Stored under this name, and labelled by `FAF.Settings.<key>.name` and `.hint`. */
  key: string;
  initial: Value;
  /** Each is labelled by `FAF.Settings.<key>.choices.<choice>`. */
  choices?: readonly (Value & string)[];
  /** Kept out of Foundry's settings window; it then needs no labels. */
  hidden?: boolean;
  onChange?: () => void;
}

export interface Setting<Value extends SettingValue = SettingValue> {
  register(): void;
  get(): Value;
  set(value: Value): Promise<void>;
}

interface SettingConfig extends Pick<SettingOptions<SettingValue>, "onChange"> {
  scope: "world";
  config: boolean;
  type: unknown;
  default: SettingValue;
  name?: string;
  hint?: string;
  choices?: Record<string, string>;
}

/** The typings want every key listed by hand; here a `Setting` carries its own type instead. */
interface SettingsStore {
  register(namespace: string, key: string, config: SettingConfig): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

type Widened<Value> = Value extends boolean ? boolean : Value extends number ? number : string;

/** A world setting. */
export function defineSetting<const Choice extends string>(
  options: SettingOptions<Choice> & { choices: readonly Choice[] },
): Setting<Choice>;
export function defineSetting<Value extends SettingValue>(
  options: SettingOptions<Value>,
): Setting<Widened<Value>>;
export function defineSetting(options: SettingOptions<SettingValue>): Setting {
  const store = (): SettingsStore => game.settings as unknown as SettingsStore;
  return {
    register: () => store().register(SYSTEM_ID, options.key, configOf(options)),
    get: () => store().get(SYSTEM_ID, options.key) as SettingValue,
    set: async (value) => void (await store().set(SYSTEM_ID, options.key, value)),
  };
}

function configOf({ key, initial, choices, hidden, onChange }: SettingOptions<SettingValue>): SettingConfig {
  const labels = `FAF.Settings.${key}`;
  return {
    scope: "world",
    config: !hidden,
    type: initial.constructor,
    default: initial,
    ...(!hidden && { name: `${labels}.name`, hint: `${labels}.hint` }),
    ...(choices && {
      choices: Object.fromEntries(choices.map((choice) => [choice, `${labels}.choices.${choice}`])),
    }),
    ...(onChange && { onChange }),
  };
}

/** A button for the GM in Foundry's settings window. Its labels are localisation keys. */
export function registerMenu(
  key: string,
  labels: Record<"name" | "label" | "hint" | "icon", string>,
  open: () => unknown,
): void {
  game.settings.registerMenu(SYSTEM_ID, key, {
    ...labels,
    restricted: true,
    // Foundry wants a window's class, and only ever renders it.
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await open();
        return this;
      }
    },
  });
}

/** The version of the stored format, kept in the world so that an older release knows to leave it alone. */
import { t } from "../core/i18n.ts";
import { Refusal } from "../core/refusal.ts";
import { defineSetting } from "../core/settings.ts";

/** Raise it when a release stores something that the one before would misread. */
const FORMAT = 2;

export const formatSetting = defineSetting({ key: "format", initial: 0, hidden: true });

/** Marks the world with this format, unless it has a newer one. Says whether play may go on. */
export function adoptWorld(): boolean {
  const stored = formatSetting.get();
  if (stored < FORMAT && game.user.isGM) void formatSetting.set(FORMAT);
  if (stored > FORMAT) ui.notifications.error(t("FAF.Refusal.newerWorld"), { permanent: true });
  return stored <= FORMAT;
}

export function isKnownFormat(): boolean {
  return formatSetting.get() <= FORMAT;
}

export function requireKnownFormat(): void {
  if (!isKnownFormat()) throw new Refusal("FAF.Refusal.newerWorld");
}

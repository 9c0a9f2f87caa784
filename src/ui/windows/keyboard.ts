/**
 * Foundry leaves keys alone only in fields and on the buttons of a form. Anywhere else it takes Tab to cycle
 * through tokens and Space to pause the game, which would trap whoever uses the keyboard.
 */
export function keepNavigationKeys(event: KeyboardEvent): void {
  if (event.key === "Tab" || event.key === " ") event.stopPropagation();
}

/** Escape closes only this window; Foundry would close them all. */
export function closeOnEscape(window: { element: HTMLElement; close(): unknown }, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    void window.close();
  };
  window.element.addEventListener("keydown", onKey, { signal });
}

/** Arrows, Home and End move along a tab list, as the ARIA pattern has it. */
export function onTabKey(event: KeyboardEvent): void {
  const current = event.target as HTMLElement;
  if (!current.matches("[role=tab]")) return;
  const tabs = [...(current.parentElement?.querySelectorAll<HTMLElement>("[role=tab]") ?? [])];
  const index = tabs.indexOf(current);
  const wanted = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (wanted === undefined) return;
  event.preventDefault();
  // Foundry would pan the map.
  event.stopPropagation();
  tabs.at(wanted)?.focus();
  tabs.at(wanted)?.click();
}

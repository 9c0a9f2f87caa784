/**
 * Shares the keys with Foundry. It takes Tab to cycle through tokens, Space to pause and the arrows to pan, which would
 * trap whoever uses the keyboard. And it runs no binding at all while a form's button has the focus, as after any click.
 */
export function keepNavigationKeys(event: KeyboardEvent): void {
  const control = event.target as HTMLElement;
  const picksOption = event.key.startsWith("Arrow") && control.matches("[type=radio]");
  if (picksOption || ["Tab", " ", "Enter"].includes(event.key)) event.stopPropagation();
  // Set on each press, since a render puts a control's attributes back.
  else if (control.matches("button, [type=checkbox], [type=radio]")) control.dataset.keyboardFocus = "false";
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

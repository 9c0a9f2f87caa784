export interface Page {
  id: string;
  label: string;
  icon?: string;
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

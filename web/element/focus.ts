/**
 * Runs `render`. If that removes the control that has the focus, the focus goes to a control of
 * the same name, or to the one that took its place, or else to the one that `fallback` selects.
 */
export function keepingFocus(
  within: ShadowRoot | HTMLElement,
  fallback: string,
  render: () => void,
): void {
  const { activeElement } = within.getRootNode() as Document | ShadowRoot;
  if (!activeElement || !within.contains(activeElement)) {
    render();
    return;
  }
  const controlsIn = (group: Element | null): HTMLElement[] => [
    ...(group?.querySelectorAll<HTMLElement>("button, summary") ?? []),
  ];
  const group = activeElement.closest(".details, .bar, .toolbar");
  const place = controlsIn(group).indexOf(activeElement as HTMLElement);
  render();
  if (activeElement.isConnected) return;
  const now = controlsIn(group).filter(({ isConnected }) => isConnected);
  const name = activeElement.getAttribute("name");
  const namesake =
    name === null ? null : within.querySelector<HTMLElement>(`[name="${CSS.escape(name)}"]`);
  const next = namesake ?? now[place] ?? now.at(-1) ?? within.querySelector<HTMLElement>(fallback);
  next?.focus({ preventScroll: true });
}

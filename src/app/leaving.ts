/** Has the browser ask before the page is left. */
export function questionLeaving(event: BeforeUnloadEvent): void {
  // Browsers count a call or a message as leaving, and nothing may stand in the way of one.
  const isCalling = document.activeElement?.matches('a[href^="tel:"], a[href^="sms:"]');
  if (!isCalling) event.preventDefault();
}

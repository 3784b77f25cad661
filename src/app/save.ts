/** Hands a file to the browser to save. */
export function save(blob: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // Safari reads the address only after it has asked where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

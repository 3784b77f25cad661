/** The HTML that puts the widget in a page. */
export function snippet(script: string, attributes: Record<string, string | undefined>): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return '';
    // Single quotes leave JSON readable.
    const quote = value.includes('"') ? "'" : '"';
    const escaped = value.replaceAll('&', '&amp;').replaceAll("'", '&#39;').replaceAll('<', '&lt;');
    return ` ${name}=${quote}${escaped}${quote}`;
  });
  return `<script src="${script}"></script>\n<undertone-widget${written.join('')}></undertone-widget>`;
}

const HOLD_MS = 60_000;

/** Texts on their way to a page that is about to load. They are in memory only, and not for long. */
export class HeldTexts {
  readonly #held = new Map<string, { text: string; release: () => void }>();

  /** Settles when the text is taken or dropped. The worker must be kept alive until then. */
  hold(key: string, text: string): Promise<void> {
    this.take(key);
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.take(key), HOLD_MS);
      const release = (): void => {
        clearTimeout(timer);
        resolve();
      };
      this.#held.set(key, { text, release });
    });
  }

  take(key: string): string | undefined {
    const held = this.#held.get(key);
    this.#held.delete(key);
    held?.release();
    return held?.text;
  }
}

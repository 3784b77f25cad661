// embed.js, which runs in the host's page. It must stay under 3 KB gzipped, so it uses no library.
import type { Analysis } from '../analysis/analysis.ts';
import { type HostMessage, STAMP, type WidgetMessage } from './protocol.ts';

const NAME = 'undertone-widget';
const SETTINGS = ['theme', 'helplines'];
const PAGE = new URL('embed.html', (document.currentScript as HTMLScriptElement).src);
const CONNECT_MS = 10_000;

/** The height follows the width alone. One that fitted the result would give away the help card. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(
  ':host{display:block;width:100%;container-type:inline-size}:host([hidden]){display:none}' +
    'iframe{display:block;box-sizing:border-box;width:100%;height:720px;border:1px solid #8885;border-radius:14px}' +
    '@container (width >= 722px){iframe{height:520px}}',
);

interface Request {
  text: string;
  resolve: (analysis: Analysis) => void;
  reject: (error: Error) => void;
}

export class UndertoneWidget extends HTMLElement {
  static observedAttributes = SETTINGS;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #requests = new Map<string, Request>();
  #frame: HTMLIFrameElement | undefined;
  #state: 'loading' | 'ready' | 'silent' = 'loading';
  #timer: ReturnType<typeof setTimeout> | undefined;
  #count = 0;

  /** Analyses a text of the host's own. The visitor sees nothing of it. */
  analyze(text: string): Promise<Analysis> {
    return new Promise((resolve, reject) => {
      if (typeof text !== 'string') throw new TypeError('The text must be a string.');
      if (origin === 'null') throw new Error('A page needs an origin to ask. Serve it over HTTP.');
      if (!this.#frame) throw new Error('The widget is not in the page.');
      const id = String(++this.#count);
      this.#requests.set(id, { text, resolve, reject });
      if (this.#state === 'ready') this.#post({ type: 'analyze', id, text });
      if (this.#state === 'silent') this.#giveUp();
    });
  }

  connectedCallback(): void {
    const frame = (this.#frame = document.createElement('iframe'));
    frame.title = 'Undertone: how does this writing read?';
    frame.referrerPolicy = 'no-referrer';
    frame.sandbox.value =
      'allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox';
    frame.src = this.#address();
    frame.onload = () => {
      this.#post({ type: 'connect' });
      // A frame fires `load` for an error page too.
      if (this.#state === 'loading') this.#timer ??= setTimeout(() => this.#giveUp(), CONNECT_MS);
    };
    this.#state = 'loading';
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(frame);
    addEventListener('message', this.#receive);
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#receive);
    clearTimeout(this.#timer);
    this.#frame?.remove();
    this.#frame = this.#timer = undefined;
    this.#rejectAll('The widget was removed from the page.');
  }

  /** Only the fragment changes, so the frame keeps what the visitor has typed. */
  attributeChangedCallback(): void {
    this.#frame?.contentWindow?.location.replace(this.#address());
  }

  #address(): string {
    const settings = new URLSearchParams();
    for (const name of SETTINGS) {
      if (this.hasAttribute(name)) settings.set(name, this.getAttribute(name)!);
    }
    return `${PAGE.href}#${settings}`;
  }

  #post(message: HostMessage): void {
    this.#frame?.contentWindow?.postMessage({ ...STAMP, ...message }, PAGE.origin);
  }

  readonly #receive = (event: MessageEvent<(typeof STAMP & WidgetMessage) | null>): void => {
    const { source, origin, data } = event;
    if (source !== this.#frame?.contentWindow || origin !== PAGE.origin) return;
    if (data?.protocol !== STAMP.protocol || data.version !== STAMP.version) return;
    if (data.type === 'ready') {
      clearTimeout(this.#timer);
      this.#state = 'ready';
      // Those made before the frame loaded, or that a reload of it has dropped.
      for (const [id, { text }] of this.#requests) this.#post({ type: 'analyze', id, text });
    } else if (data.type === 'share') {
      const detail = { text: data.text, analysis: data.analysis };
      this.dispatchEvent(new CustomEvent('share', { detail, bubbles: true }));
    } else if (data.id !== undefined) {
      const request = this.#requests.get(data.id);
      this.#requests.delete(data.id);
      if (data.type === 'result') request?.resolve(data.analysis);
      else request?.reject(new Error(data.message));
    }
  };

  #giveUp(): void {
    this.#state = 'silent';
    this.#rejectAll(`The widget at ${PAGE.href} does not answer.`);
  }

  #rejectAll(message: string): void {
    for (const { reject } of this.#requests.values()) reject(new Error(message));
    this.#requests.clear();
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, UndertoneWidget);

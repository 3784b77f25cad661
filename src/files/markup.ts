import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken, type Token } from 'marked';

/**
 * By the line, since people start their reply right under it. `>!` is a spoiler, `>_<` a face and
 * `>2 weeks` an amount.
 */
const QUOTATION = /^ {0,3}>(?![!=\d]|[_.]?<|[_.]>|:[()]).*$/gm;

/** A box in an Obsidian note. It is written like a quotation, but holds the author's words. */
const CALLOUT = /^> ?\[!(?!quote|cite)[\w-]+\][+-]?(.*(?:\n>.*)*)/gim;

/** Markdown only by accident: the apostrophe in "don`t", and "[Update]: worse", which is no link. */
const ACCIDENTAL = /(?<=\p{L})`(?=\p{L})|^\[(?=[^\]\n]{1,200}\]:(?! *<?(?:https?:|[/#])))/gmu;

/** The author's own words in Markdown: no quotations, code, images, embeds or addresses. */
export function fromMarkdown(markdown: string): string {
  const own = markdown
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(CALLOUT, (_, box: string) => box.replace(/\n>/g, '\n'))
    .replace(QUOTATION, '')
    // A row of tildes is a divider far more often than it opens code.
    .replace(/^ {0,3}~{3,}/gm, '')
    .replace(ACCIDENTAL, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/>!(.{1,2000}?)!</g, '$1')
    .replace(/^ {0,3}>/gm, '\\>')
    .replace(/!\[\[[^\]\n]{0,500}\]\]/g, '')
    .replace(/\[\[(?:[^\]|\n]{0,500}\|)?([^\]\n]{0,500})\]\]/g, '$1');
  try {
    return tidy(decodeHTMLStrict(wordsOf(Lexer.lex(own))));
  } catch (error) {
    // A long enough run of "- - -" is lists within lists, and overflows the parser's stack.
    if (error instanceof RangeError) return tidy(decodeHTMLStrict(own));
    throw error;
  }
}

export function fromHtml(html: string): string {
  return tidy(decodeHTMLStrict(withoutTags(html)));
}

export function tidy(text: string): string {
  return text
    .replaceAll('\u200b', '')
    .split('\n')
    .map((line) => line.trim().replace(/[ \t]{2,}/g, ' '))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Only real tags, since people also write <sigh>. */
function withoutTags(html: string): string {
  return html
    .replace(/<!--[^]*?(-->|$)/g, '')
    .replace(/<(br|\/?(p|li|div|ul|ol|h\d))\b[^<>]*>/gi, '\n')
    .replace(
      /<\/?(a|b|i|u|s|em|strong|strike|span|font|mark|su[bp]|img|iframe|video|audio|source|embed)(\s[^<>]*=[^<>]*)?\/?>/gi,
      '',
    );
}

function wordsOf(tokens: Token[]): string {
  return (tokens as MarkedToken[]).map(wordsOfToken).join('');
}

function wordsOfToken(token: MarkedToken): string {
  switch (token.type) {
    case 'code':
      // People indent a paragraph, or leave a fence open, far more often than they mean code by it.
      return token.raw.trimEnd().endsWith('```') ? '\n\n' : `${token.text}\n\n`;
    case 'heading':
    case 'paragraph':
      return `${wordsOf(token.tokens)}\n\n`;
    case 'list':
      return `\n${token.items.map(({ tokens }) => wordsOf(tokens).trim()).join('\n')}\n\n`;
    case 'table': {
      const rows = [token.header, ...token.rows];
      return `${rows.map((row) => row.map(({ tokens }) => wordsOf(tokens)).join(' ')).join('\n')}\n\n`;
    }
    case 'link':
      return token.raw.startsWith('[') ? wordsOf(token.tokens) : '';
    case 'html':
      return withoutTags(token.text);
    case 'text':
    case 'strong':
    case 'em':
    case 'del':
      return token.tokens ? wordsOf(token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'br':
    case 'space':
      return '\n';
    default:
      return '';
  }
}

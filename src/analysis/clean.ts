const ENTITIES: Record<string, string> = { amp: '&', quot: '"', '#39': "'", '#x27': "'" };

/**
 * A sentence as the model reads it. Typography, links and markup tell where a text was written,
 * and the model must not learn from that.
 */
export function clean(sentence: string): string {
  return sentence
    .replace(/[‘’‛`´ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐-―]/g, '-')
    .normalize('NFKC')
    .replace(/&(?:amp;)?(amp|quot|gt|lt|nbsp|#39|#x27|#x200B);/g, (_, name: string) => {
      return ENTITIES[name] ?? ' ';
    })
    .replace(/\b(?:https?:\/\/|www\.)\S+/gi, ' ')
    .replace(/[*\\\p{Cf}\uFE0F]/gu, '')
    .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}_~^#>\p{Cc}]/gu, ' ')
    .replace(/([.!?-])\1{3,}/g, '$1$1$1')
    .replace(/\s+/g, ' ')
    .trim();
}

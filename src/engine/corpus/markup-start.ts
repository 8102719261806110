/** Where a tag or an entity may begin. `hibana read` writes these as JSON escapes, which shows that its texts are plain already. */
export const MARKUP_START: RegExp = /<|&(?=#?\w{1,31};)/g;

const LESS_THAN = 0x3c;
const AMPERSAND = 0x26;
const LONGEST_ENTITY = 34;

export function hasUnescapedMarkup(bytes: Uint8Array): boolean {
  if (bytes.includes(LESS_THAN)) return true;
  for (let at = bytes.indexOf(AMPERSAND); at >= 0; at = bytes.indexOf(AMPERSAND, at + 1))
    if (String.fromCharCode(...bytes.subarray(at, at + LONGEST_ENTITY)).search(MARKUP_START) === 0)
      return true;
  return false;
}

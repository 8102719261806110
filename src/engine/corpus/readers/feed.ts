import { Parser } from 'htmlparser2';
import { MOST_DEPTH, MOST_FIELD_BYTES } from '../limits';
import { refuseInput } from '../problems';
import type { Read } from './reader';
import { RecordWriter, type Fields } from './records';
import { textBlocks } from './text-blocks';

/** Each column, and the elements of RSS, Atom and WordPress that fill it, best first. */
const COLUMNS = Object.entries({
  id: ['wp:post_id', 'guid', 'id'],
  date: ['pubdate', 'published', 'dc:date', 'issued', 'updated', 'wp:post_date_gmt'],
  title: ['title'],
  text: ['content:encoded', 'content', 'description', 'summary', 'media:description', 'excerpt:encoded'],
  author: ['dc:creator', 'name', 'author'],
  link: ['link'],
  status: ['wp:status'],
});
const TAG_ELEMENTS = new Set(['category', 'dc:subject']);
/** Elements that only hold others, which then count as the item's own. */
const WRAPPERS = new Set(['author', 'media:group']);
/** WordPress exports its pictures, menus and settings as items too. */
const NOT_WRITING =
  /^(attachment|nav_menu_item|revision|custom_css|customize_changeset|oembed_cache|wp_|acf-)/;

interface Item {
  depth: number;
  values: Map<string, string>;
  tags: string[];
}

interface OpenField {
  name: string;
  depth: number;
  attributes: Record<string, string>;
  text: string;
  /** Atom's XHTML: child elements are the text's own markup. */
  isMarkup: boolean;
}

function recordOf({ values, tags }: Item): Fields {
  const record: Fields = {};
  for (const [column, names] of COLUMNS)
    record[column] = values.get(names.find((name) => values.get(name)) ?? '');
  record.tags = tags;
  return record;
}

function closeField({ name, attributes, text }: OpenField, { values, tags }: Item): void {
  if (TAG_ELEMENTS.has(name)) {
    const tag = attributes.label || text.trim() || attributes.term;
    if (tag && attributes.nicename !== 'uncategorized' && attributes.domain !== 'post_format') tags.push(tag);
  } else if (!values.get(name)) values.set(name, text.trim() || (attributes.href ?? ''));
}

export const readFeed: Read = (source, table) => {
  const file = source.name;
  const records = new RecordWriter(table);
  let depth = 0;
  let items = 0;
  let item: Item | undefined;
  let field: OpenField | undefined;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MOST_DEPTH) refuseInput({ kind: 'nested-too-deep', file });
        const name = tag.replace(/^(atom|a10):/, '');
        if (!item) {
          if (name === 'item' || name === 'entry') item = { depth, values: new Map(), tags: [] };
        } else if (!field || WRAPPERS.has(field.name)) {
          field = { name, depth, attributes, text: '', isMarkup: attributes.type === 'xhtml' };
        } else field.text += `<${name.replace(/^\w+:/, '')}>`;
      },
      ontext(text) {
        if (!field) return;
        field.text += field.isMarkup ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : text;
        if (field.text.length > MOST_FIELD_BYTES)
          refuseInput({ kind: 'field-too-long', file, row: items + 1 });
      },
      onclosetag(name) {
        if (field && depth > field.depth) field.text += `</${name.replace(/^\w+:/, '')}>`;
        else if (field) {
          closeField(field, item!);
          field = undefined;
        } else if (item?.depth === depth) {
          items++;
          if (!NOT_WRITING.test(item.values.get('wp:post_type') ?? '')) records.add(recordOf(item), items);
          item = undefined;
        }
        depth--;
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  for (const block of textBlocks(source)) parser.write(block);
  if (depth > 0) refuseInput({ kind: 'damaged-file', file, format: 'XML' });
  parser.end();
  return { format: 'feed' };
};

import { isoDate } from '../clock';
import type { TableBuilder } from '../table';

/** An object with more field names than this is a dictionary, and its further entries stay together as JSON. */
const MOST_NESTED_FIELDS = 100;

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** Any value as the text of a cell. */
export function cellText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean')
    return Number.isNaN(value) ? '' : String(value);
  if (value === null || value === undefined) return '';
  if (Array.isArray(value) && value.length === 0) return '[]';
  if (value instanceof Date)
    return Number.isNaN(value.getTime())
      ? ''
      : isoDate(value.getTime(), { precision: 'time', zoneMinutes: 0 });
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return JSON.stringify(value);
  return JSON.stringify(value, (_, item: unknown) => (typeof item === 'bigint' ? String(item) : item));
}

interface Field {
  path: string;
  column?: number;
  children: Map<string, Field>;
}

/** Writes records as rows. A nested field becomes a column such as "user.name". */
export class RecordWriter {
  private readonly table: TableBuilder;
  private readonly root: Field = { path: '', children: new Map() };

  constructor(table: TableBuilder) {
    this.table = table;
  }

  add(record: Fields, rowNumber: number): void {
    this.table.startRow(rowNumber);
    this.addFields(record, this.root);
  }

  private addFields(record: Fields, parent: Field): void {
    let surplus: [string, unknown][] | undefined;
    for (const key in record) {
      const value = record[key];
      let field = parent.children.get(key);
      if (!field) {
        if (parent !== this.root && parent.children.size >= MOST_NESTED_FIELDS) {
          (surplus ??= []).push([key, value]);
          continue;
        }
        field = { path: parent === this.root ? key.trim() : `${parent.path}.${key}`, children: new Map() };
        parent.children.set(key, field);
      }
      if (typeof value === 'string') this.set(field, value);
      else if (isFields(value)) this.addFields(value, field);
      else this.set(field, cellText(value));
    }
    if (surplus) this.set(parent, cellText(Object.fromEntries(surplus)));
  }

  private set(field: Field, text: string): void {
    this.table.set((field.column ??= this.table.column(field.path)), text);
  }
}

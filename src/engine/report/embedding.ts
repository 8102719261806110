import type { ReportData } from './report-data';

export interface Embedded {
  language: string;
  data: ReportData;
}

const ARRAY_TYPES = { Uint32Array, Float32Array, Float64Array };

/** JSON that can stand in a script element: with no "<" in it, no text can end the element. */
export function embed(report: Embedded): string {
  const json = JSON.stringify(report, (_, value: unknown) =>
    ArrayBuffer.isView(value)
      ? { $array: value.constructor.name, values: [...(value as Uint32Array)] }
      : value,
  );
  return json.replaceAll('<', '\\u003c');
}

export function unembed(json: string): Embedded {
  return JSON.parse(json, (_, value: { $array?: keyof typeof ARRAY_TYPES; values: number[] } | null) =>
    value?.$array ? new ARRAY_TYPES[value.$array](value.values) : value,
  );
}

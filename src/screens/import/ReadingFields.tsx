import type { ReactNode } from 'react';
import { ENCODINGS } from '../../engine/corpus/choices';
import { zoneOffset } from '../../engine/corpus/clock';
import { MOST_ROWS } from '../../engine/corpus/limits';
import { importText } from '../../messages/import';
import { useText } from '../../messages/use-text';
import { changeImport } from '../../state/import';
import { Checkbox, NumberField, Select, type Choice } from '../../ui/fields';
import type { DraftChoices } from '../../workers/services/import';
import type { FieldsProps } from './ColumnFields';

const AUTOMATIC = 'automatic';
const CELL_SEPARATORS = [',', ';', '\t', '|', ' '];
const PART_HOURS = [-9.5, -3.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5, 12.75];
const ZONES = [...Array.from({ length: 27 }, (_, at) => at - 12), ...PART_HOURS].map((hours) => 60 * hours);

const WORD_CHOICES = {
  auto: { tokenizer: 'auto', japanese: undefined },
  japanese: { tokenizer: 'auto', japanese: true },
  other: { tokenizer: 'auto', japanese: false },
  whitespace: { tokenizer: 'whitespace', japanese: undefined },
} satisfies Record<string, DraftChoices>;
const WORD_WAYS = Object.keys(WORD_CHOICES) as (keyof typeof WORD_CHOICES)[];

/** The usual values, and the one in force if it is not among them. */
function choicesOf<Value>(
  usual: Value[],
  inForce: Value,
  labelOf: (value: Value) => string,
): Choice<string>[] {
  return [...new Set([...usual, inForce])].map((value) => ({ value: String(value), label: labelOf(value) }));
}

/** The guesses that are seldom wrong. */
export function ReadingFields({ reading: { table, choices }, given }: FieldsProps): ReactNode {
  const text = useText(importText);
  const change = (choice: DraftChoices): void => void changeImport(choice);
  const names: Partial<Record<string, string>> = {
    ...text.separators,
    '': text.nothing,
    [AUTOMATIC]: text.automatic,
  };
  const separatorName = (separator: string): string => names[separator] ?? `“${separator}”`;
  const { mainFile } = table;
  const encoding = given.encoding ?? mainFile.encoding;
  const separator = given.separator ?? mainFile.separator;
  const zone = given.zoneMinutes ?? choices.zoneMinutes ?? 0;
  const tagSeparators = given.tagSeparators ?? AUTOMATIC;
  const { tokenizer = 'auto', japanese } = given;
  return (
    <details className="import-more">
      <summary>{text.more}</summary>
      <div className="stack">
        {encoding && (
          <Select
            label={text.encoding}
            value={encoding}
            choices={choicesOf(ENCODINGS, encoding, (name) => name.toUpperCase())}
            onChange={(name) => change({ encoding: name })}
          />
        )}
        {separator && (
          <Select
            label={text.separator}
            value={separator}
            choices={choicesOf(CELL_SEPARATORS, separator, separatorName)}
            onChange={(chosen) => change({ separator: chosen })}
          />
        )}
        {mainFile.headerRow !== undefined && (
          <NumberField
            label={text.headerRow}
            hint={text.headerRowHint}
            least={0}
            most={MOST_ROWS}
            step={1}
            value={given.headerRow ?? mainFile.headerRow}
            onChange={(headerRow) => change({ headerRow })}
          />
        )}
        <Select
          label={text.zone}
          hint={text.zoneHint}
          value={String(zone)}
          choices={choicesOf(
            ZONES.toSorted((one, other) => one - other),
            zone,
            (minutes) => `UTC${minutes ? zoneOffset(minutes) : ''}`,
          )}
          onChange={(minutes) => change({ zoneMinutes: Number(minutes) })}
        />
        {choices.tags.length > 0 && (
          <Select
            label={text.tagSeparators}
            value={tagSeparators}
            choices={choicesOf([AUTOMATIC, ',', ';', '|', '、', '/', ' ', ''], tagSeparators, separatorName)}
            onChange={(chosen) => change({ tagSeparators: chosen === AUTOMATIC ? undefined : chosen })}
          />
        )}
        <Select
          label={text.words}
          value={WORD_WAYS.find(
            (way) => WORD_CHOICES[way].tokenizer === tokenizer && WORD_CHOICES[way].japanese === japanese,
          )!}
          choices={WORD_WAYS.map((value) => ({ value, label: text.wordChoices[value] }))}
          onChange={(way) => change(WORD_CHOICES[way])}
        />
        <Checkbox
          label={text.keepWildDates}
          value={given.keepWildDates ?? choices.keepWildDates ?? false}
          onChange={(keepWildDates) => change({ keepWildDates })}
        />
        <Checkbox
          label={text.keepHtml}
          value={given.keepHtml ?? choices.keepHtml ?? false}
          onChange={(keepHtml) => change({ keepHtml })}
        />
      </div>
    </details>
  );
}

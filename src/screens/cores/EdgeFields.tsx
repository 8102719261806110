import type { ReactNode } from 'react';
import type { CoresRequest, DrawnCores } from '../../engine/hot-topics/sr/draw-cores.task';
import type { EdgeColumns } from '../../engine/network/edge-list/columns';
import { coreText } from '../../messages/cores';
import { useText } from '../../messages/use-text';
import { findCores } from '../../state/cores';
import { Checkbox, NumberField, Select } from '../../ui/fields';

const MOST_CORES = 500;

/** How the file was understood, to correct. */
export function EdgeFields({ request, result }: { request: CoresRequest; result: DrawnCores }): ReactNode {
  const text = useText(coreText);
  const { columns, columnNames, hasHeader } = result;
  const choices = columnNames.map((name) => ({ value: name, label: name }));
  const choose = (changes: Partial<EdgeColumns>): void =>
    void findCores({ ...request, choices: { ...request.choices, ...columns, ...changes } });
  const chooseEnd = (end: 'source' | 'target', name: string): void => {
    const other = end === 'source' ? 'target' : 'source';
    choose({
      [end]: name,
      [other]: columns[other] === name ? columns[end] : columns[other],
      weight: columns.weight === name ? null : columns.weight,
    });
  };
  return (
    <div className="row edge-fields">
      {(['source', 'target'] as const).map((end) => (
        <Select
          key={end}
          label={text[end]}
          value={columns[end]}
          choices={choices}
          onChange={(name) => chooseEnd(end, name)}
        />
      ))}
      <Select
        label={text.weight}
        value={columns.weight ?? ''}
        choices={[
          { value: '', label: text.noWeight },
          ...choices.filter(({ value }) => value !== columns.source && value !== columns.target),
        ]}
        onChange={(name) => choose({ weight: name || null })}
      />
      <NumberField
        label={text.count}
        value={request.count}
        least={1}
        most={MOST_CORES}
        step={1}
        onChange={(count) => count && void findCores({ ...request, count })}
      />
      <Checkbox
        label={text.hasHeader}
        value={hasHeader}
        onChange={(isOn) => void findCores({ ...request, choices: { headerRow: isOn ? 1 : 0 } })}
      />
    </div>
  );
}

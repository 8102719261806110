import { useCallback, useState, type ReactNode } from 'react';
import { count } from '../../messages/catalogue';
import { exploreText } from '../../messages/explore';
import { useText } from '../../messages/use-text';
import { changeFilter, exploreService, useExplore } from '../../state/explore';
import { useQuery } from '../../state/use-query';
import { Checkbox, Select } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { TextField } from '../../ui/TextField';
import { useColumns } from './columns';

export function ConditionDialog({ onClose }: { onClose(this: void): void }): ReactNode {
  const text = useText(exploreText);
  const { columns, nameOf } = useColumns();
  const conditions = useExplore(({ filter }) => filter.conditions);
  const [place, setPlace] = useState(0);
  const [containing, setContaining] = useState('');
  const [ticked, setTicked] = useState<string[]>();
  const column = columns.at(place);
  const values = ticked ?? conditions.find((condition) => condition.column === column)?.values ?? [];
  const { value: offered = [] } = useQuery(
    useCallback(
      async () => (column === undefined ? [] : exploreService().values({ column, containing })),
      [column, containing],
    ),
  );
  const apply = (): void => {
    const others = conditions.filter((condition) => condition.column !== column);
    changeFilter({
      conditions: column !== undefined && values.length > 0 ? [...others, { column, values }] : others,
    });
  };
  const choose = (chosen: string): void => {
    setPlace(Number(chosen));
    setContaining('');
    setTicked(undefined);
  };
  return (
    <FormDialog title={text.filterTitle} action={text.apply} onSubmit={apply} onClose={onClose}>
      <Select
        label={text.column}
        value={String(place)}
        choices={columns.map((each, at) => ({ value: String(at), label: nameOf(each) }))}
        onChange={choose}
      />
      <TextField type="search" label={text.findValue} value={containing} onChange={setContaining} />
      <div className="explore-values">
        {offered.map(({ value, count: size }) => (
          <Checkbox
            key={value}
            label={`${value} (${count(size)})`}
            value={values.includes(value)}
            onChange={(isOn) =>
              setTicked(isOn ? [...values, value] : values.filter((other) => other !== value))
            }
          />
        ))}
      </div>
    </FormDialog>
  );
}

import { useId, useState, type ReactNode } from 'react';
import { DAY, isoDate } from '../../engine/corpus/clock';
import { exploreText } from '../../messages/explore';
import { useText } from '../../messages/use-text';
import { changeFilter, NO_FILTER, useExplore } from '../../state/explore';
import { useOpenProject } from '../../state/project';
import { useTopics } from '../../state/topics';
import { Button, IconButton } from '../../ui/Button';
import { TextField } from '../../ui/TextField';
import { useColumns } from './columns';
import { ConditionDialog } from './ConditionDialog';

function dayOf(time: number): string {
  return isoDate(time, { precision: 'day', zoneMinutes: 0 });
}

function DateField({
  label,
  time,
  onChange,
}: {
  label: string;
  time: number;
  onChange(this: void, time: number): void;
}): ReactNode {
  const id = useId();
  // A date passes through years such as 0002 while it is typed, so the field keeps its own text until it is left.
  const [typed, setTyped] = useState<string>();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="date"
        max="9999-12-31"
        value={typed ?? dayOf(time)}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value >= '1000') onChange(target.valueAsNumber);
        }}
      />
    </div>
  );
}

export function FilterBar(): ReactNode {
  const text = useText(exploreText);
  const { extent } = useOpenProject().summary;
  const { filter, topic } = useExplore();
  const topicLabel = useTopics(({ topics }) => topics.find(({ id }) => id === topic)?.label);
  const { columns, nameOf } = useColumns();
  const [isAdding, setIsAdding] = useState(false);
  const [start, end] = filter.range ?? extent;
  const setPeriod = (from: number, to: number): void => {
    const range = [Math.max(from, extent[0]), Math.min(to, extent[1])] as const;
    if (range[0] < range[1]) changeFilter({ range });
  };
  const chips = filter.conditions.map((condition) => ({
    name: `${nameOf(condition.column)}: ${condition.values.join(', ')}`,
    remove: () => changeFilter({ conditions: filter.conditions.filter((other) => other !== condition) }),
  }));
  if (topic !== undefined)
    chips.unshift({
      name: text.topic(topicLabel ?? '…'),
      remove: () => useExplore.setState({ topic: undefined }),
    });
  return (
    <search className="card stack tight">
      <div className="explore-fields">
        <TextField
          type="search"
          label={text.search}
          hint={text.searchHint}
          value={filter.query}
          onChange={(query) => changeFilter({ query })}
        />
        <DateField
          label={text.from}
          time={start}
          onChange={(from) => setPeriod(from, from < end ? end : Infinity)}
        />
        <DateField
          label={text.to}
          time={end - 1}
          onChange={(last) => setPeriod(last >= start ? start : -Infinity, last + DAY)}
        />
      </div>
      <div className="row">
        <Button icon="plus" isDisabled={columns.length === 0} onPress={() => setIsAdding(true)}>
          {text.addFilter}
        </Button>
        {chips.map(({ name, remove }) => (
          <span key={name} className="removable">
            <bdi>{name}</bdi>
            <IconButton icon="close" label={text.remove(name)} onPress={remove} />
          </span>
        ))}
        {(chips.length > 0 || filter.query || filter.range) && (
          <Button look="quiet" onPress={() => useExplore.setState({ filter: NO_FILTER, topic: undefined })}>
            {text.clear}
          </Button>
        )}
      </div>
      {isAdding && <ConditionDialog onClose={() => setIsAdding(false)} />}
    </search>
  );
}

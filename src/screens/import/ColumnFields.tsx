import { useState, type ReactNode } from 'react';
import { DATE_ORDERS, type ColumnChoices } from '../../engine/corpus/choices';
import { importText } from '../../messages/import';
import { useText } from '../../messages/use-text';
import { changeImport } from '../../state/import';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/fields';
import type { DraftChoices, Reading } from '../../workers/services/import';

export interface FieldsProps {
  reading: Reading;
  given: DraftChoices;
}

type Role = keyof ColumnChoices;

const ROLES: Role[] = ['date', 'text', 'title', 'tags', 'id', 'topics'];
/** No column's name is empty. */
const NONE = '';

/** One menu for each column that plays the part. */
function RoleField({
  role,
  columns,
  value,
}: {
  role: Role;
  columns: string[];
  value: ColumnChoices[Role];
}): ReactNode {
  const text = useText(importText);
  const [isAdding, setIsAdding] = useState(false);
  const takesSeveral = Array.isArray(value);
  const chosen = [value ?? []].flat();
  const menus = chosen.length === 0 || isAdding ? [...chosen, NONE] : chosen;
  const label = text.roles[role];
  const choices = [
    { value: NONE, label: role === 'id' ? text.rowNumbers : text.none },
    ...columns.map((name) => ({ value: name, label: name })),
  ];
  const choose = (at: number, name: string): void => {
    const names = [...new Set(menus.with(at, name))].filter(Boolean);
    setIsAdding(false);
    void changeImport({ [role]: takesSeveral ? names : (names[0] ?? null) });
  };
  return menus.map((name, at) => (
    <div key={at} className="import-role">
      <Select
        label={at === 0 ? label : `${label} ${at + 1}`}
        hint={role === 'topics' && at === 0 ? text.topicsHint : undefined}
        value={name}
        choices={choices}
        onChange={(next) => choose(at, next)}
      />
      {takesSeveral && name !== NONE && at === menus.length - 1 && (
        <IconButton icon="plus" label={text.addColumn(label)} onPress={() => setIsAdding(true)} />
      )}
    </div>
  ));
}

export function ColumnFields({ reading: { table, choices }, given }: FieldsProps): ReactNode {
  const text = useText(importText);
  const { sheet, sheets = [] } = table.mainFile;
  const columns = [...new Set(table.columns)];
  const inForce = {
    ...choices,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  return (
    <>
      <div>
        <h2>{text.columns}</h2>
        <p className="soft small">{text.columnsHint}</p>
      </div>
      {sheets.length > 1 && (
        <Select
          label={text.sheet}
          value={given.sheet ?? sheet!}
          choices={sheets.map((name) => ({ value: name, label: name }))}
          onChange={(name) => void changeImport({ sheet: name })}
        />
      )}
      {ROLES.map((role) => (
        <RoleField key={role} role={role} columns={columns} value={inForce[role]} />
      ))}
      {inForce.dateOrder && (
        <Select
          label={text.dateOrder}
          value={inForce.dateOrder}
          choices={DATE_ORDERS.map((value) => ({ value, label: text.orders[value] }))}
          onChange={(dateOrder) => void changeImport({ dateOrder })}
        />
      )}
    </>
  );
}

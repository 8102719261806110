import { useState, type ReactNode } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover, Text } from 'react-aria-components';
import { METHODS } from '../../engine/hot-topics/detector-list';
import { commonText } from '../../messages/common';
import { compareText } from '../../messages/compare';
import { methodText } from '../../messages/methods';
import { useLanguage, useText } from '../../messages/use-text';
import { MOST_CONTENDERS, type Comparison } from '../../state/comparison';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TopicSettingsFields } from '../topics/TopicSettingsFields';
import { nameContenders, type NamedContender } from './lists';
import '../../ui/menu.css';
import './compare.css';

interface Props {
  comparison: Comparison;
  /** What a card says of its method's result. Unset, it says what the method does. */
  result?(this: void, contender: NamedContender): ReactNode;
}

function AddMethod({ onAdd }: { onAdd(this: void, method: string): void }): ReactNode {
  const text = useText(compareText);
  const methods = useText(methodText);
  return (
    <li className="contender-add">
      <MenuTrigger>
        <Button look="quiet" icon="plus">
          {text.add}
        </Button>
        <Popover className="menu method-menu">
          <Menu onAction={(method) => onAdd(String(method))}>
            {METHODS.map((method) => (
              <MenuItem key={method} id={method} textValue={method}>
                <Text slot="label">{methods[method]?.name ?? method}</Text>
                <Text slot="description" className="hint">
                  {methods[method]?.hint}
                </Text>
              </MenuItem>
            ))}
          </Menu>
          <p className="hint">{text.addHint}</p>
        </Popover>
      </MenuTrigger>
    </li>
  );
}

function Status({ contender: { run, topics, name } }: { contender: NamedContender }): ReactNode {
  const text = useText(compareText);
  const common = useText(commonText);
  if (run.status === 'failed') return <p className="soft">{text.failed}</p>;
  return (
    <p className="row soft">
      {run.status === 'cancelled' ? (
        `${text.stopped} · `
      ) : (
        <progress aria-label={`${name}: ${common.working}`} />
      )}
      {text.found(topics.length)}
    </p>
  );
}

/** A card for each method under comparison: the legend, the scoreboard and the way to its settings. */
export function Contenders({ comparison, result }: Props): ReactNode {
  const text = useText(compareText);
  const methods = useText(methodText);
  const contenders = nameContenders(
    comparison.useState((state) => state.contenders),
    useLanguage(),
  );
  const [editedKey, setEditedKey] = useState<number>();
  const edited = contenders.find(({ key }) => key === editedKey);
  const add = (method: string): void => {
    const key = comparison.add(method);
    if (contenders.some(({ settings }) => settings.method === method)) setEditedKey(key);
  };
  return (
    <>
      <ul className="contenders" aria-label={text.methods}>
        {contenders.map((contender) => {
          const { key, name, colour, settings, run } = contender;
          return (
            <li key={key} className="card contender" style={{ borderTopColor: colour }}>
              <div className="contender-name">
                <strong>{name}</strong>
                <IconButton icon="settings" label={text.settingsOf(name)} onPress={() => setEditedKey(key)} />
                <IconButton
                  icon="close"
                  label={text.remove(name)}
                  isDisabled={contenders.length === 1}
                  onPress={() => comparison.remove(key)}
                />
              </div>
              <p className="hint">{methods[settings.method]?.hint}</p>
              {result && (
                <div className="contender-result">
                  {run.status === 'done' ? result(contender) : <Status contender={contender} />}
                </div>
              )}
            </li>
          );
        })}
        {contenders.length < MOST_CONTENDERS && <AddMethod onAdd={add} />}
      </ul>
      {edited && (
        <Dialog drawer title={text.settingsOf(edited.name)} onClose={() => setEditedKey(undefined)}>
          <TopicSettingsFields
            settings={edited.settings}
            onChange={(changes) => comparison.start(edited.key, changes)}
          />
        </Dialog>
      )}
    </>
  );
}

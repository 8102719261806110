import { useCallback, useState, type ReactNode } from 'react';
import { seriesColour } from '../../charts/colours';
import { correctionText } from '../../messages/corrections';
import { useText } from '../../messages/use-text';
import { correct, topicsService, useTopics } from '../../state/topics';
import { useQuery } from '../../state/use-query';
import { Button, IconButton } from '../../ui/Button';
import { Select } from '../../ui/fields';
import './corrections.css';

/** The topics that a document is in, and the way to move it in or out. */
export default function DocumentTopics({ document }: { document: number }): ReactNode {
  const text = useText(correctionText);
  const topics = useTopics((state) => state.topics);
  const [chosen, setChosen] = useState('');
  const { value: holding } = useQuery(
    useCallback(async () => {
      const ids = await topicsService().holding(document);
      return topics.filter(({ id, hidden }) => !hidden && ids.includes(id));
    }, [document, topics]),
  );
  if (topics.length === 0 || !holding) return null;
  const others = topics.filter((topic) => !topic.hidden && !holding.includes(topic));
  const target = others.some(({ id }) => id === chosen) ? chosen : '';
  const move = (topic: string, inside: boolean): void =>
    void correct({ kind: 'move', topic, document, inside });
  return (
    <section className="stack tight">
      <h3>{text.inTopics}</h3>
      {holding.length === 0 && <p className="soft">{text.inNoTopic}</p>}
      <ul className="chips">
        {holding.map(({ id, label, colour }) => (
          <li key={id} className="removable">
            <span className="swatch" style={{ background: seriesColour(colour) }} />
            <bdi>{label}</bdi>
            <IconButton icon="close" label={text.takeOut(label)} onPress={() => move(id, false)} />
          </li>
        ))}
      </ul>
      <div className="document-move">
        <Select
          label={text.putIn}
          value={target}
          choices={[
            { value: '', label: text.choose },
            ...others.map(({ id, label }) => ({ value: id, label })),
          ]}
          onChange={setChosen}
        />
        <Button isDisabled={!target} onPress={() => move(target, true)}>
          {text.add}
        </Button>
      </div>
    </section>
  );
}

import { useMemo, useState, type ReactNode } from 'react';
import { topicRow } from '../../charts/topic-rows';
import type { ShownSummary } from '../../engine/project/topics-view';
import { correctionText } from '../../messages/corrections';
import { isolated } from '../../messages/isolated';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { goTo } from '../../state/route';
import { correct, useTopics } from '../../state/topics';
import { Checkbox } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { TextField } from '../../ui/TextField';

const MOST_OFFERED = 30;

/** The other topics that show, those that share most with this one first. */
function partnersOf(topic: ShownSummary, topics: ShownSummary[]): ShownSummary[] {
  const words = new Set(topic.words);
  return topics
    .filter(({ id, hidden }) => id !== topic.id && !hidden)
    .map((other) => ({
      other,
      likeness:
        other.words.filter((word) => words.has(word)).length +
        Number(other.start <= topic.end && other.end >= topic.start) / 2,
    }))
    .toSorted((a, b) => b.likeness - a.likeness)
    .map(({ other }) => other);
}

export function MergeDialog({
  topic,
  onClose,
}: {
  topic: ShownSummary;
  onClose(this: void): void;
}): ReactNode {
  const text = useText(correctionText);
  const language = useLanguage();
  const { precision } = useOpenProject().summary;
  const topics = useTopics((state) => state.topics);
  const partners = useMemo(() => partnersOf(topic, topics), [topic, topics]);
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<string>();
  const wanted = typed.trim().toLowerCase();
  const offered = partners.filter(({ label }) => label.toLowerCase().includes(wanted)).slice(0, MOST_OFFERED);
  const into = (offered.find(({ id }) => id === picked) ?? offered.at(0))?.id;
  const merge = async (): Promise<void> => {
    await correct({ kind: 'merge', topic: topic.id, into: into! });
    goTo('topics', into, true);
  };
  return (
    <FormDialog
      title={text.mergeTitle(topic.label)}
      action={text.merge}
      canSubmit={into !== undefined}
      onSubmit={merge}
      onClose={onClose}
    >
      <TextField
        type="search"
        label={text.findTopic}
        hint={text.mergeHint}
        value={typed}
        onChange={setTyped}
      />
      <div role="radiogroup" aria-label={text.mergeInto} className="merge-choices">
        {offered.map((other) => (
          <Checkbox
            key={other.id}
            group="into"
            label={isolated(other.label)}
            hint={topicRow({ topic: other, colour: '' }, precision, language).detail}
            value={other.id === into}
            onChange={() => setPicked(other.id)}
          />
        ))}
        {offered.length === 0 && <p className="soft">{text.noOtherTopic}</p>}
      </div>
    </FormDialog>
  );
}

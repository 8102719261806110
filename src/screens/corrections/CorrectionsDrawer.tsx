import { useState, type ReactNode } from 'react';
import type { Precision } from '../../engine/corpus/corpus';
import type { LogEntry } from '../../engine/project/topics-view';
import type { Language } from '../../messages/catalogue';
import { correctionText } from '../../messages/corrections';
import { formatDate } from '../../messages/dates';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { correct, useTopics } from '../../state/topics';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segments } from '../../ui/fields';
import { TextField } from '../../ui/TextField';
import './corrections.css';

const WORD_KINDS = ['ignore', 'synonyms', 'phrase'] as const;

function sentenceOf(
  { edit, labels: [label, other] }: LogEntry,
  precision: Precision,
  language: Language,
): string {
  const { log } = correctionText[language];
  switch (edit.kind) {
    case 'rename':
      return log.rename(label, edit.name);
    case 'note':
      return log.note(label, edit.note);
    case 'pin':
    case 'hide':
      return log[edit.kind](label, edit.on);
    case 'merge':
      return log.merge(label, other);
    case 'split':
      return 'from' in edit.by
        ? log.splitAt(label, formatDate(edit.by.from, precision, language))
        : log.splitBy(label, edit.by.word);
    case 'move':
      return log.move(label, edit.inside);
    default:
      return log[edit.kind](edit.words);
  }
}

function WordForm(): ReactNode {
  const text = useText(correctionText);
  const [kind, setKind] = useState<(typeof WORD_KINDS)[number]>('ignore');
  const [typed, setTyped] = useState('');
  const words = typed
    .split(/[,;=、，]/)
    .map((word) => word.trim())
    .filter(Boolean);
  return (
    <form
      className="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        void correct({ kind, words });
        setTyped('');
      }}
    >
      <div>
        <Segments
          label={text.words}
          value={kind}
          onChange={(chosen) => setKind(chosen)}
          choices={WORD_KINDS.map((value) => ({ value, label: text.wordKinds[value] }))}
        />
      </div>
      <TextField label={text.words} hint={text.wordHints[kind]} value={typed} onChange={setTyped} />
      <div>
        <Button type="submit" isDisabled={words.length < (kind === 'synonyms' ? 2 : 1)}>
          {text.add}
        </Button>
      </div>
    </form>
  );
}

export function CorrectionsDrawer({ onClose }: { onClose(this: void): void }): ReactNode {
  const text = useText(correctionText);
  const language = useLanguage();
  const { precision } = useOpenProject().summary;
  const log = useTopics((state) => state.log);
  return (
    <Dialog drawer title={text.title} onClose={onClose}>
      <WordForm />
      {log.length === 0 && <p className="soft">{text.none}</p>}
      <ul className="correction-log">
        {log.toReversed().map((entry) => (
          <li key={entry.place}>
            <p>
              {sentenceOf(entry, precision, language)}
              {entry.isOrphan && <span className="correction-gone small">{text.gone}</span>}
            </p>
            <Button look="quiet" onPress={() => void correct({ kind: 'withdraw', place: entry.place })}>
              {text.withdraw}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

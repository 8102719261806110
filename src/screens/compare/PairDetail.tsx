import { useCallback, useState, type ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { SIDES, type Side } from '../../engine/evaluation/overlap';
import { count } from '../../messages/catalogue';
import { compareText } from '../../messages/compare';
import { useLanguage, useText } from '../../messages/use-text';
import type { Project } from '../../state/project';
import { useQuery } from '../../state/use-query';
import { Segments } from '../../ui/fields';
import type { CompareService, TopicRef } from '../../workers/services/compare';
import { DocumentList } from '../documents/DocumentList';
import { detailOf, type TopicList } from './lists';

interface Props {
  subject: Project;
  lists: TopicList[];
  first: TopicRef;
  second?: TopicRef;
  /** What else the first one can be set against. */
  partners: TopicRef[];
  onPartner(this: void, second: TopicRef): void;
}

function TopicHead({ list, rank, subject }: { list: TopicList; rank: number; subject: Project }): ReactNode {
  return (
    <div className="pair-topic" style={{ borderColor: list.colour }}>
      <p className="soft small">{list.name}</p>
      <h2 dir="auto">{list.topics[rank].label}</h2>
      <p className="soft small">{detailOf(list, rank, subject.summary.precision, useLanguage())}</p>
    </div>
  );
}

/** Two topics, and the documents that both, and that only one, hold. Mount it anew for another pair. */
export function PairDetail({ subject, lists, first, second, partners, onPartner }: Props): ReactNode {
  const text = useText(compareText);
  const listOf = ({ list }: TopicRef): TopicList => lists.find(({ key }) => key === list)!;
  const [pair] = useState({ first, second });
  const [chosenSide, setSide] = useState<Side>('both');
  const { value: split } = useQuery(
    useCallback(() => subject.session.service<CompareService>('compare').split(pair), [subject, pair]),
  );
  const [own, other] = [listOf(first), second && listOf(second)];
  const query = [first, second]
    .flatMap((topic) => (topic ? listOf(topic).topics[topic.rank].words : []))
    .join(' ');
  const side = split?.[chosenSide].length ? chosenSide : 'first';
  const names = { first: text.only(own.name), both: text.both, second: text.only(other?.name ?? '') };
  const fills = {
    first: own.colour,
    both: `repeating-linear-gradient(135deg, ${own.colour} 0 4px, ${other?.colour} 4px 8px)`,
    second: other?.colour,
  };
  const others = lists.flatMap(({ key }) =>
    second?.list === key ? second : partners.filter(({ list }) => list === key),
  );

  return (
    <>
      <TopicHead list={own} rank={first.rank} subject={subject} />
      {!second && <p className="soft">{text.unmatched}</p>}
      {second && others.length > 1 && (
        <Segments
          label={text.against}
          value={String(second.list)}
          choices={others.map((topic) => ({ value: String(topic.list), label: listOf(topic).name }))}
          onChange={(list) => onPartner(others.find((topic) => String(topic.list) === list)!)}
        />
      )}
      {second && <TopicHead list={other!} rank={second.rank} subject={subject} />}
      {second && split && (
        <div className="stack tight">
          <strong>
            {text.verdict(split.both.length, split.first.length + split.both.length + split.second.length)}
          </strong>
          <div className="overlap-bar" aria-hidden="true">
            {SIDES.map(
              (part) =>
                split[part].length > 0 && (
                  <button
                    type="button"
                    tabIndex={-1}
                    aria-label={names[part]}
                    key={part}
                    style={{ flexGrow: split[part].length, background: fills[part] }}
                    onClick={() => setSide(part)}
                  />
                ),
            )}
          </div>
          <ToggleButtonGroup
            aria-label={text.sides}
            className="segments overlap-sides"
            disallowEmptySelection
            selectedKeys={[side]}
            onSelectionChange={([part]) => setSide(part as Side)}
          >
            {SIDES.map((part) => (
              <ToggleButton key={part} id={part} isDisabled={split[part].length === 0}>
                <strong>{count(split[part].length)}</strong> {names[part]}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
        </div>
      )}
      {split && (
        <DocumentList
          project={subject}
          label={second ? names[side] : own.topics[first.rank].label}
          documents={split[side]}
          query={query}
        />
      )}
    </>
  );
}

import { useDeferredValue, useMemo, useRef, type ReactNode } from 'react';
import { topicsToScore } from '../../engine/evaluation/topic-scores';
import { compareText } from '../../messages/compare';
import { useLanguage, useText } from '../../messages/use-text';
import type { Choice, Comparison } from '../../state/comparison';
import type { Project } from '../../state/project';
import { Problem } from '../../ui/Problem';
import { reveal } from '../topics/reveal';
import { Contenders } from './Contenders';
import { roundScore } from './curves';
import { nameContenders, type NamedContender, type TopicList } from './lists';
import { MatchTable } from './MatchTable';
import { PairDetail } from './PairDetail';
import { ScoreCurves } from './ScoreCurves';
import { TimelinesFigure } from './TimelinesFigure';
import { useMatching } from './use-matching';
import '../topics/topics.css';

interface Props {
  comparison: Comparison;
  subject: Project;
  /** The true topics were planted, so they are all that there is to find. */
  isPlanted?: boolean;
}

const USUALLY_SHOWN = 15;
const LEAST_TRUE_SHOWN = 40;
const MOST_SHOWN = 400;

/** Everything that a comparison shows, on the open corpus or on a synthetic stream. */
export function ComparisonView({ comparison, subject, isPlanted = false }: Props): ReactNode {
  const text = useText(compareText);
  const language = useLanguage();
  const { contenders: unnamed, truth, shown: asked, choice } = comparison.useState();
  const detail = useRef<HTMLElement>(null);

  const truthName = isPlanted ? text.planted : text.truth;
  const contenders = useMemo(() => nameContenders(unnamed, language), [unnamed, language]);
  const lists = useMemo((): TopicList[] => {
    const given: TopicList = { key: 'truth', name: truthName, colour: 'var(--ink-soft)', topics: truth };
    return truth.length > 0 ? [given, ...contenders] : contenders;
  }, [contenders, truth, truthName]);
  const mostShown = Math.min(
    MOST_SHOWN,
    Math.max(USUALLY_SHOWN, topicsToScore(truth.length), ...lists.map(({ topics }) => topics.length)),
  );
  const shown = Math.min(mostShown, asked ?? (isPlanted ? subject.summary.trueTopicCount : USUALLY_SHOWN));
  // The slider follows the pointer at once; the chart may lag a frame.
  const drawn = useDeferredValue(shown);
  const cut = useMemo(
    () =>
      lists.map((list) => ({
        ...list,
        topics: list.topics.slice(0, list.key === 'truth' ? Math.max(drawn, LEAST_TRUE_SHOWN) : drawn),
      })),
    [lists, drawn],
  );
  const running = new Set<unknown>(
    contenders.filter(({ run }) => run.status === 'running').map(({ key }) => key),
  );
  const matches = useMatching(
    subject,
    cut.map(({ key, topics }) => ({ list: key, count: running.has(key) ? 0 : topics.length })),
  );

  // Matches lag a moment behind a method that was removed or started again.
  const exists = ({ list, rank }: Choice['first']): boolean =>
    lists.some(({ key, topics }) => key === list && rank < topics.length);
  const first = choice?.first ?? lists.map(({ key }) => ({ list: key, rank: 0 })).find(exists);
  const partners = first ? matches.partnersOf(first).filter(exists) : [];
  const second = choice?.second ?? partners.at(0);
  const choose = (chosen: Choice): void => {
    comparison.useState.setState({ choice: chosen });
    reveal(detail.current);
  };

  const scored = contenders.filter(({ scores }) => scores);
  const best = Math.max(...scored.map(({ scores }) => roundScore(scores!.area)));
  const result = ({ key, scores, topics }: NamedContender): ReactNode => {
    if (scores) {
      return (
        <>
          <strong className="contender-score">{roundScore(scores.area).toFixed(1)}</strong>{' '}
          <span className="soft">{text.score}</span>{' '}
          {roundScore(scores.area) === best && scored.length > 1 && running.size === 0 && (
            <span className="chip">{text.best}</span>
          )}
        </>
      );
    }
    const ranks = [...topics.slice(0, shown).keys()];
    const agreed = ranks.filter((rank) => matches.storyOf({ list: key, rank }) !== undefined);
    return contenders.length > 1 ? text.agreed(agreed.length, ranks.length) : text.found(topics.length);
  };

  return (
    <>
      <Contenders comparison={comparison} result={result} />
      {contenders.map(
        ({ key, name, run }) =>
          run.status === 'failed' && (
            <Problem key={key} error={run.error}>
              <span className="soft">{name}</span>
            </Problem>
          ),
      )}
      <div className="topics-layout compare-layout" aria-busy={running.size > 0}>
        <TimelinesFigure
          comparison={comparison}
          frame={subject.summary}
          isPlanted={isPlanted}
          lists={cut}
          shown={shown}
          mostShown={mostShown}
          matches={matches}
          chosen={[first, second].filter((topic) => topic !== undefined)}
          onChoose={choose}
        />
        {first && (
          <section ref={detail} className="card stack topic-detail" aria-label={text.pair}>
            <PairDetail
              key={JSON.stringify([first, second])}
              subject={subject}
              lists={lists}
              first={first}
              second={second}
              partners={partners}
              onPartner={(partner) => choose({ first, second: partner })}
            />
          </section>
        )}
        {scored.length > 0 && (
          <>
            <ScoreCurves
              scored={scored}
              shown={shown}
              onShow={(count) => comparison.useState.setState({ shown: count })}
            />
            <MatchTable truth={truth} scored={scored} onChoose={choose} />
          </>
        )}
      </div>
    </>
  );
}

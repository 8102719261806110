import { useMemo, useState, type ReactNode } from 'react';
import { stringAt } from '../../engine/corpus/string-column';
import { openConfidences, sureEnough, type Review } from '../../engine/tagging/review';
import { percent, tagText } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { decide, useTagDecisions, type Decisions } from '../../state/tag-decisions';
import { learnTags, produce, tagsService, useTags } from '../../state/tags';
import { Button } from '../../ui/Button';
import { derivedName, download } from '../../ui/download';
import { Slider } from '../../ui/fields';

interface Props {
  file: number;
  name: string;
  review: Review;
  byId: Map<string, number>;
  decisions: Decisions;
  onUndo(this: void): void;
  children: ReactNode;
}

const FIRST_THRESHOLD = 0.8;

/** What applies to a whole file: accepting in bulk, learning again and taking the table away. */
export function ReviewBar({ file, name, review, byId, decisions, onUndo, children }: Props): ReactNode {
  const text = useText(tagText);
  const canUndo = useTagDecisions((state) => state.steps.length > 0);
  const isRunning = useTags((state) => state.run.status === 'running');
  const [threshold, setThreshold] = useState(FIRST_THRESHOLD);
  const open = useMemo(() => openConfidences(review, byId, decisions.values()), [review, byId, decisions]);
  const { places, precision } = useMemo(() => sureEnough(open, threshold), [open, threshold]);
  const tagged = useMemo(
    () => [...decisions.values()].filter(({ id, accepted }) => accepted.length > 0 && byId.has(id)).length,
    [decisions, byId],
  );
  const acceptAll = (): void =>
    decide(
      file,
      places.map((at) => ({
        id: stringAt(review.ids, Math.floor(at / review.count)),
        tag: review.tagNames[review.tags[at]],
        verdict: 'accepted',
      })),
    );
  const save = (): void =>
    void produce(async (watch) =>
      download(derivedName(name, 'tagged.csv'), await tagsService().table(file, watch)),
    );
  return (
    <div className="tags-layout">
      <div className="card tags-bulk">
        <Slider
          label={text.threshold}
          least={0.05}
          most={0.99}
          step={0.01}
          format={{ style: 'percent' }}
          value={threshold}
          onChange={setThreshold}
        />
        <Button look="primary" icon="check" isDisabled={places.length === 0} onPress={acceptAll}>
          {text.acceptAll(places.length)}
        </Button>
        <p className="soft">
          {places.length > 0 ? text.expected(places.length, percent(precision)) : text.noneSure}
        </p>
      </div>
      <div className="card stack tight">
        <label className="tags-progress">
          {text.progress(tagged, review.rows.length)}
          <progress value={tagged} max={review.rows.length} />
        </label>
        <div className="row">
          <Button icon="download" isDisabled={isRunning} onPress={save}>
            {text.download}
          </Button>
          <Button isDisabled={tagged === 0 || isRunning} onPress={() => void learnTags()}>
            {text.learnAgain}
          </Button>
          <Button isDisabled={!canUndo} onPress={onUndo}>
            {text.undo}
          </Button>
          {children}
        </div>
      </div>
    </div>
  );
}

import { memo, type ReactNode } from 'react';
import { panRange, zoomRange } from '../../charts/zoom-range';
import type { TimeFrame } from '../../engine/summaries/corpus-summary';
import type { TimeRange } from '../../engine/summaries/series';
import { topicText } from '../../messages/topics';
import { useText } from '../../messages/use-text';
import { Button, IconButton } from '../../ui/Button';

interface Props {
  frame: TimeFrame;
  range?: TimeRange;
  onRange(this: void, range?: TimeRange): void;
}

/** All that the brush does, for the keyboard. */
export const ZoomButtons = memo(function ZoomButtons({ frame, range, onRange }: Props): ReactNode {
  const text = useText(topicText);
  return (
    <div className="button-run">
      {range && (
        <>
          <Button look="quiet" onPress={() => onRange()}>
            {text.wholePeriod}
          </Button>
          <IconButton
            icon="left"
            label={text.earlier}
            onPress={() => onRange(panRange(frame, range, -0.5))}
          />
          <IconButton icon="right" label={text.later} onPress={() => onRange(panRange(frame, range, 0.5))} />
        </>
      )}
      <IconButton
        icon="minus"
        label={text.zoomOut}
        isDisabled={!range}
        onPress={() => onRange(zoomRange(frame, range, 2))}
      />
      <IconButton icon="plus" label={text.zoomIn} onPress={() => onRange(zoomRange(frame, range, 0.5))} />
    </div>
  );
});

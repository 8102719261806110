import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { scheduleOf } from '../../engine/evaluation/synthetic/schedule';
import { paperDesign, STATE_OVERLAPS, STATES, type State } from '../../engine/evaluation/synthetic/settings';
import { laboratoryText } from '../../messages/laboratory';
import { useText } from '../../messages/use-text';
import { redesign, useLaboratory } from '../../state/laboratory';

const DAYS = 18;
const ROW = 2.6;

/** A state's first topics, drawn from its real schedule. */
export function StatePicture({ state }: { state: State }): ReactNode {
  const design = paperDesign(state);
  const starts = scheduleOf(design).starts.filter((start) => start < DAYS);
  return (
    <svg className="state-picture" viewBox={`0 0 ${DAYS} ${3 * ROW}`} aria-hidden="true">
      {starts.map((start, topic) => (
        <rect
          key={topic}
          x={start}
          y={ROW * ((topic % design.together) + (3 - design.together) / 2) + 0.4}
          width={design.period}
          height={ROW - 0.8}
          rx={0.5}
        />
      ))}
    </svg>
  );
}

export function StatePicker(): ReactNode {
  const text = useText(laboratoryText);
  const { together, overlap } = useLaboratory((state) => state.design);
  const current = STATES.filter(
    (state) =>
      STATE_OVERLAPS[state].together === together &&
      (together === 1 || STATE_OVERLAPS[state].overlap === overlap),
  );
  return (
    <ToggleButtonGroup
      aria-label={text.presets}
      className="states"
      disallowEmptySelection
      selectedKeys={current}
      onSelectionChange={([state]) => redesign(STATE_OVERLAPS[state as State])}
    >
      {STATES.map((state) => (
        <ToggleButton key={state} id={state}>
          <StatePicture state={state} />
          <span>
            <span className="hint">{text.state(state)}</span> {text.states[state]}
          </span>
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

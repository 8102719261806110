import type { ReactNode } from 'react';
import { DESIGN_LIMITS, DESIGN_NUMBERS, paperDesign } from '../../engine/evaluation/synthetic/settings';
import { GREATEST_SEED } from '../../engine/numbers/random';
import { laboratoryText } from '../../messages/laboratory';
import { topicText } from '../../messages/topics';
import { useText } from '../../messages/use-text';
import { redesign, useLaboratory, type Origin } from '../../state/laboratory';
import { useProject } from '../../state/project';
import { NumberField, Select, type Choice } from '../../ui/fields';

/** What the generator can learn from just now. */
export function useOrigins(): Choice<Origin>[] {
  const { sample } = useText(laboratoryText);
  const project = useProject((state) => state.project);
  const isLabelled = project && project.summary.trueTopicCount + project.summary.tagCount > 0;
  return [
    { value: 'sample', label: sample },
    ...(isLabelled ? [{ value: 'corpus', label: project.name } as const] : []),
  ];
}

/** With `everyState`, the overlap is not the user's to set. */
export function DesignFields({ everyState }: { everyState: boolean }): ReactNode {
  const text = useText(laboratoryText);
  const { seed, seedHint } = useText(topicText);
  const { design, origin } = useLaboratory();
  const origins = useOrigins();
  const usual = paperDesign(1);
  const hidden = everyState ? ['together', 'overlap'] : design.together === 1 ? ['overlap'] : [];
  return (
    <>
      <Select
        label={text.origin}
        hint={text.originHint}
        value={origin}
        choices={origins}
        onChange={(chosen) => redesign({}, chosen)}
      />
      {DESIGN_NUMBERS.filter((name) => !hidden.includes(name)).map((name) => (
        <NumberField
          key={name}
          {...text.numbers[name]}
          value={design[name]}
          least={DESIGN_LIMITS[name][0]}
          most={DESIGN_LIMITS[name][1]}
          step={1}
          onChange={(value = usual[name]) => redesign({ [name]: value })}
        />
      ))}
      <NumberField
        label={seed}
        hint={seedHint}
        value={design.seed}
        least={0}
        most={GREATEST_SEED}
        step={1}
        format={{ useGrouping: false }}
        onChange={(value = usual.seed) => redesign({ seed: value })}
      />
    </>
  );
}

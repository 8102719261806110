import type { ReactNode } from 'react';
import { TIME_UNITS } from '../../engine/corpus/clock';
import { METHODS } from '../../engine/hot-topics/detector-list';
import { PAPER_RULE, type Threshold, type TopicSettings } from '../../engine/hot-topics/settings';
import { DEFAULT_SEED, GREATEST_SEED } from '../../engine/numbers/random';
import { methodText } from '../../messages/methods';
import { topicText } from '../../messages/topics';
import { useText } from '../../messages/use-text';
import { NumberField, Select } from '../../ui/fields';

interface Props {
  settings: TopicSettings;
  /** The threshold that the settings last came to. */
  tau?: number;
  onChange(this: void, changes: Partial<TopicSettings>): void;
}

const RULES = ['auto', 'paper', 'number'] as const;
const USUAL_TAU = 0.15;
const PERCENT: Intl.NumberFormatOptions = { style: 'percent', maximumFractionDigits: 1 };

function ThresholdFields({ settings: { tau: threshold }, tau, onChange }: Props): ReactNode {
  const text = useText(topicText);
  const set = (changed: Threshold): void => onChange({ tau: changed });
  const plain = (value: number = Number((tau ?? USUAL_TAU).toFixed(3))): Threshold => ({
    rule: 'number',
    value,
  });
  return (
    <>
      <Select
        label={text.threshold}
        hint={text.thresholdHint(tau?.toFixed(3))}
        value={threshold.rule}
        choices={RULES.map((value) => ({ value, label: text.rules[value] }))}
        onChange={(rule) =>
          set({ auto: { rule: 'auto' } as const, paper: PAPER_RULE, number: plain() }[rule])
        }
      />
      {threshold.rule === 'number' && (
        <NumberField
          label={text.tau}
          hint={text.tauHint}
          value={threshold.value}
          least={0}
          most={0.999}
          step={0.001}
          onChange={(value) => set(plain(value))}
        />
      )}
      {threshold.rule === 'paper' && (
        <>
          <NumberField
            label={text.alike}
            value={threshold.alike}
            least={0.01}
            most={1}
            step={0.001}
            format={PERCENT}
            onChange={(alike = PAPER_RULE.alike) => set({ ...threshold, alike })}
          />
          <NumberField
            label={text.apart}
            hint={text.apartHint}
            value={threshold.apart}
            least={0}
            most={0.6}
            step={0.001}
            format={PERCENT}
            onChange={(apart = PAPER_RULE.apart) => set({ ...threshold, apart })}
          />
        </>
      )}
    </>
  );
}

export function TopicSettingsFields(props: Props): ReactNode {
  const { settings, onChange } = props;
  const text = useText(topicText);
  const methods = useText(methodText);
  return (
    <>
      <Select
        label={text.method}
        hint={methods[settings.method]?.hint}
        value={settings.method}
        choices={METHODS.map((value) => ({ value, label: methods[value]?.name ?? value }))}
        onChange={(method) => onChange({ method })}
      />
      {settings.method === 'sr' && <ThresholdFields {...props} />}
      <NumberField
        label={text.count}
        hint={text.countHint}
        placeholder={text.automatic}
        value={settings.count}
        least={1}
        most={10_000}
        step={1}
        onChange={(count) => onChange({ count })}
      />
      <Select
        label={text.timeUnit}
        hint={text.timeUnitHint}
        value={settings.timeUnit ?? 'auto'}
        choices={[
          { value: 'auto', label: text.automatic },
          ...TIME_UNITS.map((value) => ({ value, label: text.units[value] })),
        ]}
        onChange={(unit) => onChange({ timeUnit: unit === 'auto' ? undefined : unit })}
      />
      <NumberField
        label={text.seed}
        hint={text.seedHint}
        value={settings.seed}
        least={0}
        most={GREATEST_SEED}
        step={1}
        format={{ useGrouping: false }}
        onChange={(seed = DEFAULT_SEED) => onChange({ seed })}
      />
    </>
  );
}

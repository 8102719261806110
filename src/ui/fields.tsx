import { useId, type ReactNode } from 'react';
import {
  Group,
  Input,
  Label,
  NumberField as AriaNumberField,
  Slider as AriaSlider,
  SliderOutput,
  SliderThumb,
  SliderTrack,
  Text,
  ToggleButton,
  ToggleButtonGroup,
} from 'react-aria-components';
import './controls.css';

interface Field<Value> {
  label: string;
  /** One sentence on what the setting does. */
  hint?: string;
  value: Value;
  onChange(this: void, value: Value): void;
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

type Choosing<Value> = Field<Value> & { choices: Choice<Value>[] };

export function Select<Value extends string>({
  label,
  hint,
  value,
  choices,
  onChange,
}: Choosing<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
      {hint && (
        <span id={`${id}-hint`} className="hint">
          {hint}
        </span>
      )}
    </div>
  );
}

/** A few choices side by side. The label is for screen readers. */
export function Segments<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: Choosing<Value>): ReactNode {
  return (
    <ToggleButtonGroup
      aria-label={label}
      className="segments"
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([chosen]) => onChange(chosen as Value)}
    >
      {choices.map((choice) => (
        <ToggleButton key={choice.value} id={choice.value}>
          {choice.label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

interface Bounds {
  least: number;
  most: number;
  step?: number;
  format?: Intl.NumberFormatOptions;
}

/** Empty is `undefined`; the placeholder says what that means. */
export function NumberField(props: Field<number | undefined> & Bounds & { placeholder?: string }): ReactNode {
  const { label, hint, value, onChange, least, most, step, format, placeholder } = props;
  return (
    <AriaNumberField
      className="field"
      value={value ?? NaN}
      onChange={(typed) => onChange(Number.isNaN(typed) ? undefined : typed)}
      minValue={least}
      maxValue={most}
      step={step}
      formatOptions={format}
      isWheelDisabled
    >
      <Label>{label}</Label>
      <Group>
        <Input placeholder={placeholder} />
      </Group>
      {hint && (
        <Text slot="description" className="hint">
          {hint}
        </Text>
      )}
    </AriaNumberField>
  );
}

export function Slider({
  label,
  hint,
  value,
  onChange,
  least,
  most,
  step,
  format,
}: Field<number> & Bounds): ReactNode {
  return (
    <AriaSlider
      className="field slider"
      value={value}
      onChange={onChange}
      minValue={least}
      maxValue={most}
      step={step}
      formatOptions={format}
    >
      <div className="row apart">
        <Label>{label}</Label>
        <SliderOutput className="soft" />
      </div>
      <SliderTrack className="slider-track">
        <SliderThumb className="slider-thumb" />
      </SliderTrack>
      {hint && <span className="hint">{hint}</span>}
    </AriaSlider>
  );
}

/** With the name of a `group`, it is a radio button. */
export function Checkbox({
  label,
  hint,
  value,
  onChange,
  group,
}: Field<boolean> & { group?: string }): ReactNode {
  return (
    <label className="checkbox">
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {label}
        {hint && <span className="hint">{hint}</span>}
      </span>
    </label>
  );
}

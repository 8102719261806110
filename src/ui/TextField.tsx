import type { ReactNode } from 'react';
import {
  Input,
  Label,
  Text,
  TextArea,
  TextField as AriaTextField,
  type TextFieldProps,
} from 'react-aria-components';
import './controls.css';

interface Props extends Pick<TextFieldProps, 'value' | 'onChange' | 'type' | 'autoFocus'> {
  label: string;
  hint?: string;
  placeholder?: string;
  /** More than one makes it a text area. */
  rows?: number;
}

export function TextField({ label, hint, placeholder, rows, ...rest }: Props): ReactNode {
  return (
    <AriaTextField className="field" {...rest}>
      <Label>{label}</Label>
      {rows ? (
        <TextArea dir="auto" rows={rows} placeholder={placeholder} />
      ) : (
        <Input dir="auto" placeholder={placeholder} />
      )}
      {hint && (
        <Text slot="description" className="hint">
          {hint}
        </Text>
      )}
    </AriaTextField>
  );
}

import { useState, type ReactNode } from 'react';
import { commonText } from '../messages/common';
import { useText } from '../messages/use-text';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { TextField } from './TextField';

interface Props {
  title: string;
  action: string;
  canSubmit?: boolean;
  onSubmit(this: void): unknown;
  onClose(this: void): void;
  children: ReactNode;
}

/** A question with one action. Enter submits it. */
export function FormDialog({
  title,
  action,
  canSubmit = true,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const text = useText(commonText);
  return (
    <Dialog narrow title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
          onClose();
        }}
      >
        {children}
        <div className="row">
          <Button type="submit" look="primary" isDisabled={!canSubmit}>
            {action}
          </Button>
          <Button onPress={onClose}>{text.cancel}</Button>
        </div>
      </form>
    </Dialog>
  );
}

interface TextProps extends Pick<Props, 'title' | 'onClose'> {
  label: string;
  hint?: string;
  rows?: number;
  start: string;
  onSubmit(this: void, typed: string): unknown;
}

/** Edits one text. An unchanged one is not submitted. */
export function TextDialog({ title, start, onSubmit, onClose, ...field }: TextProps): ReactNode {
  const text = useText(commonText);
  const [typed, setTyped] = useState(start);
  return (
    <FormDialog
      title={title}
      action={text.save}
      onSubmit={() => typed !== start && onSubmit(typed)}
      onClose={onClose}
    >
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- it is all that the dialog is for */}
      <TextField {...field} autoFocus value={typed} onChange={setTyped} />
    </FormDialog>
  );
}

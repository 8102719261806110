import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { commonText } from '../messages/common';
import { useText } from '../messages/use-text';
import { IconButton } from './Button';
import './dialog.css';

interface Props {
  title: ReactNode;
  /** A drawer stands at the side, and leaves the results in view. */
  drawer?: boolean;
  narrow?: boolean;
  onClose(this: void): void;
  children: ReactNode;
}

/** Open for as long as it is mounted. */
export function Dialog({ title, drawer, narrow, onClose, children }: Props): ReactNode {
  const text = useText(commonText);
  return (
    <ModalOverlay
      isOpen
      isDismissable
      onOpenChange={onClose}
      className={drawer ? 'dialog-overlay drawer' : 'dialog-overlay'}
    >
      <Modal className={narrow ? 'modal narrow' : 'modal'}>
        <AriaDialog className="stack">
          <div className="modal-heading">
            <Heading slot="title" dir="auto">
              {title}
            </Heading>
            <IconButton icon="close" label={text.close} onPress={onClose} />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

import { useState, type ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import './menu.css';

export interface MenuAction {
  label: string;
  run(this: void): unknown;
}

/** `children` is the button that opens it. */
export function Menu({ actions, children }: { actions: MenuAction[]; children: ReactNode }): ReactNode {
  // Even a closed popover is costly to draw, and every word of a topic has a menu.
  const [isOpen, setIsOpen] = useState(false);
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={setIsOpen}>
      {children}
      {isOpen && (
        <Popover className="menu" placement="bottom end">
          <AriaMenu>
            {actions.map(({ label, run }) => (
              <MenuItem key={label} textValue={label} onAction={() => void run()}>
                {label}
              </MenuItem>
            ))}
          </AriaMenu>
        </Popover>
      )}
    </MenuTrigger>
  );
}

import type { ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import './menu.css';

export interface MenuAction {
  label: string;
  run(this: void): unknown;
}

/** `children` is the button that opens it. */
export function Menu({ actions, children }: { actions: MenuAction[]; children: ReactNode }): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="menu" placement="bottom end">
        <AriaMenu>
          {actions.map(({ label, run }) => (
            <MenuItem key={label} textValue={label} onAction={() => void run()}>
              {label}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

import { createContext, memo, use, type ReactNode } from 'react';
import {
  Button as AriaButton,
  Menu as AriaMenu,
  MenuItem,
  MenuTrigger,
  Popover,
} from 'react-aria-components';
import { Button, IconButton } from './Button';
import type { IconName } from './Icon';
import './menu.css';

export interface MenuAction {
  label: string;
  run(this: void): unknown;
}

interface TriggerProps {
  look?: 'plain' | 'quiet' | 'chip';
  icon?: IconName;
  /** With it, the button shows only its icon. */
  label?: string;
}

interface Contents {
  actions: MenuAction[];
  /** What the button shows. */
  children?: ReactNode;
}

// A topic has a dozen menus, each costly to draw. What changes reaches them by context, past the costly part.
const MenuContents = createContext<Contents>({ actions: [] });

function Face(): ReactNode {
  return use(MenuContents).children;
}

function Items(): ReactNode {
  return (
    <AriaMenu>
      {use(MenuContents).actions.map(({ label, run }) => (
        <MenuItem key={label} textValue={label} onAction={() => void run()}>
          {label}
        </MenuItem>
      ))}
    </AriaMenu>
  );
}

function Opener({ look, icon, label }: TriggerProps): ReactNode {
  if (icon && label) return <IconButton icon={icon} label={label} />;
  if (look === 'chip')
    return (
      <AriaButton className="chip">
        <Face />
      </AriaButton>
    );
  return (
    <Button look={look} icon={icon}>
      <Face />
    </Button>
  );
}

const Trigger = memo(function Trigger(props: TriggerProps): ReactNode {
  return (
    <MenuTrigger>
      <Opener {...props} />
      <Popover className="menu" placement="bottom end">
        <Items />
      </Popover>
    </MenuTrigger>
  );
});

export function Menu({ look, icon, label, ...contents }: TriggerProps & Contents): ReactNode {
  return (
    <MenuContents value={contents}>
      <Trigger look={look} icon={icon} label={label} />
    </MenuContents>
  );
}

import { createContext, memo, use, type ReactNode } from 'react';
import { Button, Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { Icon, type IconName } from './Icon';
import './controls.css';
import './menu.css';

export interface MenuAction {
  label: string;
  run(this: void): unknown;
}

interface TriggerProps {
  look?: keyof typeof CLASSES;
  /** For a button that shows only an icon. */
  label?: string;
}

interface Contents {
  actions: MenuAction[];
  /** What the button shows. */
  children: ReactNode;
}

const CLASSES = {
  plain: 'button plain',
  quiet: 'button quiet',
  icon: 'button quiet icon-only',
  chip: 'chip',
};

// A topic has a dozen menus, each costly to draw. What changes reaches them by context, past the costly part.
const MenuContents = createContext<Contents>({ actions: [], children: null });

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

const Trigger = memo(function Trigger({ look = 'plain', label }: TriggerProps): ReactNode {
  return (
    <MenuTrigger>
      <Button className={CLASSES[look]} aria-label={label}>
        <Face />
      </Button>

      <Popover className="menu" placement="bottom end">
        <Items />
      </Popover>
    </MenuTrigger>
  );
});

export function Menu({ look, label, ...contents }: TriggerProps & Contents): ReactNode {
  return (
    <MenuContents value={contents}>
      <Trigger look={look} label={label} />
    </MenuContents>
  );
}

export function IconMenu({
  icon,
  label,
  actions,
}: {
  icon: IconName;
  label: string;
  actions: MenuAction[];
}): ReactNode {
  return (
    <Menu look="icon" label={label} actions={actions}>
      <span title={label}>
        <Icon name={icon} />
      </span>
    </Menu>
  );
}

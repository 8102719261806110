import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps } from 'react-aria-components';
import { Icon, type IconName } from './Icon';
import './controls.css';

interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  look?: 'primary' | 'plain' | 'quiet';
  icon?: IconName;
  children?: ReactNode;
}

export function Button({ look = 'plain', icon, children, ...rest }: Props): ReactNode {
  return (
    <AriaButton {...rest} className={`button ${look}`}>
      {icon && <Icon name={icon} />}
      {children}
    </AriaButton>
  );
}

export function IconButton({ label, icon, ...rest }: Props & { label: string; icon: IconName }): ReactNode {
  return (
    <AriaButton {...rest} aria-label={label} className="button quiet icon-only">
      <span title={label}>
        <Icon name={icon} />
      </span>
    </AriaButton>
  );
}

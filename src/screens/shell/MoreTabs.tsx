import type { ReactNode } from 'react';
import { shellText } from '../../messages/shell';
import { useLanguage, useText } from '../../messages/use-text';
import { goTo } from '../../state/route';
import { Menu } from '../../ui/Menu';
import type { Tab } from './screen-list';

/** The tabs for which a phone has no room. */
export default function MoreTabs({ tabs, current }: { tabs: Tab[]; current?: string }): ReactNode {
  const text = useText(shellText);
  const language = useLanguage();
  return (
    <span className="more-tabs" data-current={tabs.some(({ name }) => name === current)}>
      <Menu
        icon="more"
        label={text.moreScreens}
        actions={tabs.map(({ name, label }) => ({ label: label[language], run: () => goTo(name) }))}
      />
    </span>
  );
}

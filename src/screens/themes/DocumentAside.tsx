import { useCallback, type ReactNode } from 'react';
import { themeText } from '../../messages/themes';
import { useText } from '../../messages/use-text';
import { themesService } from '../../state/themes';
import { Mixture } from './Mixture';
import { useModelQuery } from './use-model-query';

export default function DocumentAside({ document }: { document: number }): ReactNode {
  const text = useText(themeText);
  const shares = useModelQuery(useCallback(() => themesService().ofDocument(document), [document]));
  return <Mixture title={text.ofDocument} shares={shares} />;
}

import { useCallback, type ReactNode } from 'react';
import type { TimeRange } from '../../engine/summaries/series';
import type { Theme } from '../../engine/themes/overview';
import { formatPeriod } from '../../messages/dates';
import { themeText } from '../../messages/themes';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { themesService } from '../../state/themes';
import { Button } from '../../ui/Button';
import { DocumentList } from '../documents/DocumentList';
import { useModelQuery } from './use-model-query';

interface Props {
  theme: Theme;
  /** Lists only this bin's documents. */
  bin?: TimeRange;
  onClearBin(this: void): void;
}

export function ThemeDocuments({ theme, bin, onClearBin }: Props): ReactNode {
  const text = useText(themeText);
  const language = useLanguage();
  const { precision } = useOpenProject().summary;
  const { id, label } = theme;
  const found = useModelQuery(useCallback(() => themesService().documents({ id, range: bin }), [id, bin]));
  if (!found) return null;
  const { documents, terms } = found;
  const size = bin
    ? text.documentsIn(documents.length, formatPeriod(bin[0], bin[1] - 1, precision, language))
    : text.documents(documents.length);
  return (
    <>
      <div className="row apart">
        <div>
          <h2 dir="auto">{label || text.empty}</h2>
          <p className="soft small">{size}</p>
        </div>
        {bin && <Button onPress={onClearBin}>{text.allDocuments}</Button>}
      </div>
      <DocumentList label={size} documents={documents} terms={terms} />
    </>
  );
}

import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { startText } from '../../messages/start';
import { useText } from '../../messages/use-text';
import { importFiles, type Destination } from '../../state/import';
import { Button } from '../../ui/Button';
import { pickedFiles } from './chosen-files';

export function FileButtons({ destination }: { destination?: Destination }): ReactNode {
  const text = useText(startText);
  const onSelect = (files: FileList | null): void => {
    if (files?.length) void importFiles(pickedFiles(files), destination);
  };
  return (
    <div className="row">
      <FileTrigger allowsMultiple onSelect={onSelect}>
        <Button look="primary" icon="upload">
          {text.choose}
        </Button>
      </FileTrigger>
      <FileTrigger acceptDirectory onSelect={onSelect}>
        <Button>{text.chooseFolder}</Button>
      </FileTrigger>
    </div>
  );
}

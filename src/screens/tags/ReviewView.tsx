import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { tagText } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { importFiles } from '../../state/import';
import { useOpenProject } from '../../state/project';
import { goTo } from '../../state/route';
import { useTags } from '../../state/tags';
import { Button } from '../../ui/Button';
import { Segments } from '../../ui/fields';
import type { Advice } from '../../workers/services/tags';
import { pickedFiles } from '../import/chosen-files';
import { ReviewDesk } from './ReviewDesk';

function TagFileButton({ look }: { look: 'primary' | 'quiet' }): ReactNode {
  const text = useText(tagText);
  const isRunning = useTags((state) => state.run.status === 'running');
  return (
    <FileTrigger
      allowsMultiple
      onSelect={(files) => files?.length && void importFiles(pickedFiles(files), 'tag')}
    >
      <Button look={look} icon="plus" isDisabled={isRunning}>
        {text.tagFile}
      </Button>
    </FileTrigger>
  );
}

export function ReviewView({ advice }: { advice: Advice }): ReactNode {
  const { name, summary } = useOpenProject();
  const text = useText(tagText);
  const others = useTags((state) => state.others);
  const file = useTags((state) => state.file);
  const files = [{ name, precision: summary.precision }, ...others];
  const review = advice.reviews[file];
  return (
    <>
      {others.length > 0 && (
        <div className="row">
          <Segments
            label={text.file}
            value={String(file)}
            choices={files.map((each, at) => ({ value: String(at), label: each.name }))}
            onChange={(chosen) => useTags.setState({ file: Number(chosen) })}
          />
          {file > 0 && <span className="soft">{text.notSaved}</span>}
        </div>
      )}
      {review.rows.length > 0 ? (
        <ReviewDesk key={file} file={file} review={review} {...files[file]}>
          <TagFileButton look="quiet" />
        </ReviewDesk>
      ) : (
        <div className="card stack tags-empty">
          <h2>{text.allTagged}</h2>
          <p className="soft">{text.allTaggedHint}</p>
          <div className="row">
            <TagFileButton look="primary" />
            <Button onPress={() => goTo('tags', 'try')}>{text.views.try}</Button>
            <Button onPress={() => goTo('tags', 'judge')}>{text.views.judge}</Button>
          </div>
        </div>
      )}
    </>
  );
}

import { useEffect, useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { TAGGER_NAMES, tagText } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { goTo, useRoute } from '../../state/route';
import { cancelTags, learnTags, openTagModel, produce, tagsService, useTags } from '../../state/tags';
import { Button } from '../../ui/Button';
import { derivedName, download } from '../../ui/download';
import { Segments } from '../../ui/fields';
import { RunStatus } from '../../ui/RunStatus';
import { JudgeView } from './JudgeView';
import { ReviewView } from './ReviewView';
import { TagSettingsDrawer } from './TagSettingsDrawer';
import { TryView } from './TryView';
import './tags.css';

const VIEWS = ['review', 'try', 'judge'] as const;
type View = (typeof VIEWS)[number];

function Heading({ view }: { view: View }): ReactNode {
  const { name } = useOpenProject();
  const text = useText(tagText);
  const model = useTags((state) => state.advice?.model);
  const modelName = useTags((state) => state.modelName);
  const isRunning = useTags((state) => state.run.status === 'running');
  const [inSettings, setInSettings] = useState(false);
  const save = (): void =>
    void produce(async (watch) =>
      download(derivedName(name, 'tags.hibana-model'), await tagsService().save(undefined, watch)),
    );
  const facts = model && [
    modelName,
    text.learnt(model.examples, model.tags),
    model.method !== 'blend' && TAGGER_NAMES[model.method],
  ];
  return (
    <div className="row apart">
      <div>
        <h1>{text.title}</h1>
        <p className="soft">{facts ? facts.filter(Boolean).join(' · ') : text.purpose}</p>
      </div>
      <div className="row">
        <Segments
          label={text.view}
          value={view}
          choices={VIEWS.map((value) => ({ value, label: text.views[value] }))}
          onChange={(chosen) => goTo('tags', chosen)}
        />
        <div className="button-run tags-model">
          <FileTrigger onSelect={(files) => files?.[0] && void openTagModel(files[0])}>
            <Button look="quiet" icon="upload" isDisabled={view === 'judge'}>
              {text.openModel}
            </Button>
          </FileTrigger>
          <Button
            look="quiet"
            icon="download"
            isDisabled={!model || isRunning || view === 'judge'}
            onPress={save}
          >
            {text.saveModel}
          </Button>
        </div>
        <Button icon="settings" onPress={() => setInSettings(true)}>
          {text.settings}
        </Button>
      </div>
      {inSettings && <TagSettingsDrawer onClose={() => setInSettings(false)} />}
    </div>
  );
}

function Suggesting({ view }: { view: View }): ReactNode {
  const run = useTags((state) => state.run);
  const advice = useTags((state) => state.advice);
  useEffect(() => {
    if (run.status === 'idle') void learnTags();
  }, [run]);
  const canRetry = !advice && run.status === 'cancelled';
  return (
    <div className="stack tags-work" aria-busy={run.status === 'running' || run.status === 'idle'}>
      <RunStatus run={run} onCancel={cancelTags} onRetry={canRetry ? () => void learnTags() : undefined} />
      {advice && (view === 'try' ? <TryView advice={advice} /> : <ReviewView advice={advice} />)}
    </div>
  );
}

export default function TagsScreen(): ReactNode {
  const item = useRoute((route) => route.item);
  const view = VIEWS.find((name) => name === item) ?? 'review';
  return (
    <div className="screen stack">
      <Heading view={view} />
      {view === 'judge' ? <JudgeView /> : <Suggesting view={view} />}
    </div>
  );
}

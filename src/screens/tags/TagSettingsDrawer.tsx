import type { ReactNode } from 'react';
import { settingsFor, TAG_METHODS, TIME_PLACES, type TagSettings } from '../../engine/tagging/settings';
import { GAMMA_RANGE, MOST_THEMES } from '../../engine/themes/limits';
import { TAGGER_NAMES, tagText } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { forgetJudging } from '../../state/tag-judging';
import { outdateModel, useTags } from '../../state/tags';
import { Dialog } from '../../ui/Dialog';
import { Checkbox, NumberField, Select } from '../../ui/fields';

function change(changes: Partial<TagSettings>): void {
  const before = useTags.getState().settings;
  const settings = { ...before, ...changes };
  const [old, next] = [before, settings].map((all) => JSON.stringify(settingsFor(all.method, all)));
  useTags.setState({ settings });
  if (old !== next) outdateModel();
  // Judging tries every method, whichever is chosen.
  if (!changes.method) forgetJudging();
}

export function TagSettingsDrawer({ onClose }: { onClose(this: void): void }): ReactNode {
  const text = useText(tagText);
  const settings = useTags((state) => state.settings);
  return (
    <Dialog drawer title={text.settings} onClose={onClose}>
      <Select
        label={text.method}
        hint={text.methodHints[settings.method]}
        value={settings.method}
        choices={TAG_METHODS.map((value) => ({ value, label: TAGGER_NAMES[value] }))}
        onChange={(method) => change({ method })}
      />
      <h3 className="section-heading">{text.topicModels}</h3>
      <Checkbox
        label={text.paper}
        hint={text.paperHint}
        value={settings.preset === 'paper'}
        onChange={(isOn) => change({ preset: isOn ? 'paper' : undefined })}
      />
      <NumberField
        label={text.themes}
        hint={text.themesHint}
        placeholder={text.automatic}
        least={1}
        most={MOST_THEMES}
        step={1}
        value={settings.themes}
        onChange={(themes) => change({ themes })}
      />
      <Select
        label={text.timeIn}
        hint={settings.preset ? undefined : text.timeInHint}
        value={settings.timeIn ?? ''}
        choices={[
          { value: '', label: text.automatic },
          ...TIME_PLACES.map((value) => ({ value, label: text.timePlaces[value] })),
        ]}
        onChange={(place) => change({ timeIn: TIME_PLACES.find((known) => known === place) })}
      />
      {settings.timeIn !== 'score' && (
        <NumberField
          label={text.gamma}
          hint={text.gammaHint}
          placeholder={text.automatic}
          least={GAMMA_RANGE[0]}
          most={GAMMA_RANGE[1]}
          value={settings.gamma}
          onChange={(gamma) => change({ gamma })}
        />
      )}
    </Dialog>
  );
}

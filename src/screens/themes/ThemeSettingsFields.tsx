import type { ReactNode } from 'react';
import { GREATEST_SEED } from '../../engine/numbers/random';
import { GAMMA_RANGE, MOST_SWEEPS, MOST_THEMES, PRIOR_RANGE } from '../../engine/themes/limits';
import { defaultThemeSettings, THEME_METHODS, type ThemeSettings } from '../../engine/themes/settings';
import { themeText } from '../../messages/themes';
import { useText } from '../../messages/use-text';
import { useThemes } from '../../state/themes';
import { NumberField, Select } from '../../ui/fields';

const MOST_THREADS = 64;
const FINE: Intl.NumberFormatOptions = { maximumFractionDigits: 4 };

export function ThemeSettingsFields({
  onChange,
}: {
  onChange(this: void, changes: Partial<ThemeSettings>): void;
}): ReactNode {
  const text = useText(themeText);
  const settings = useThemes((state) => state.settings);
  const overview = useThemes((state) => state.overview);
  // An emptied field goes back to its default.
  const field = (
    name: Exclude<keyof ThemeSettings, 'method'>,
    [least, most]: readonly [number, number],
  ): Omit<Parameters<typeof NumberField>[0], 'label'> => ({
    value: settings[name],
    least,
    most,
    onChange: (value = defaultThemeSettings[name]) => value !== settings[name] && onChange({ [name]: value }),
  });
  const automatic = (value?: number): string => (value ? `${text.automatic} (${value})` : text.automatic);
  return (
    <>
      <NumberField
        {...field('count', [1, MOST_THEMES])}
        label={text.count}
        hint={text.countHint}
        step={1}
        placeholder={automatic(overview?.themes.length)}
      />
      <Select
        label={text.method}
        hint={text.methodHint}
        value={settings.method}
        choices={THEME_METHODS.map((value) => ({ value, label: text.methods[value] }))}
        onChange={(method) => onChange({ method })}
      />
      {settings.method === 'tag-tot' && (
        <NumberField
          {...field('gamma', GAMMA_RANGE)}
          label={text.gamma}
          hint={text.gammaHint}
          format={FINE}
        />
      )}
      <NumberField
        {...field('sweeps', [1, MOST_SWEEPS])}
        label={text.passes}
        hint={text.sweepsHint}
        step={1}
      />
      <NumberField
        {...field('alpha', PRIOR_RANGE)}
        label={text.alpha}
        hint={text.alphaHint}
        format={FINE}
        placeholder={text.automatic}
      />
      <NumberField {...field('beta', PRIOR_RANGE)} label={text.beta} hint={text.betaHint} format={FINE} />
      <NumberField
        {...field('seed', [0, GREATEST_SEED])}
        label={text.seed}
        hint={text.seedHint}
        step={1}
        format={{ useGrouping: false }}
      />
      <NumberField
        {...field('threads', [1, MOST_THREADS])}
        label={text.threads}
        hint={text.threadsHint}
        step={1}
        placeholder={automatic(overview?.threads)}
      />
    </>
  );
}

import { useState, type ReactNode } from 'react';
import { ChartBox } from '../charts/ChartBox';
import { streamData, StreamGraph } from '../charts/StreamGraph';
import type { ReportThemes } from '../engine/report/report-themes';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import { themeText } from '../messages/themes';
import { useLanguage, useText } from '../messages/use-text';
import { Figure } from '../ui/Figure';

interface Props {
  themes: ReportThemes;
  frame: TimeFrame;
  printWidth: number;
}

export function ThemesSection({ themes, frame, printWidth }: Props): ReactNode {
  const text = useText(themeText);
  const language = useLanguage();
  const [chosen, setChosen] = useState<number>();
  const { method, sweeps, alpha, beta, gamma, seed, threads } = themes.settings;
  const stream = { overview: themes, frame, measure: 'share' as const };
  const note = `${text.intro} ${text.streamNote.share}`;
  const settings = [
    [text.method, text.methods[method]],
    [text.passes, sweeps],
    ['α', alpha ?? text.automatic],
    ['β', beta],
    ...(method === 'tag-tot' ? [['γ', gamma]] : []),
    [text.seed, seed],
    [text.threads, threads],
  ];
  return (
    <section className="stack tight report-themes">
      <div className="card on-screen">
        <Figure title={text.overTime} note={note} data={() => streamData(stream, language)}>
          <ChartBox>
            {(width) => <StreamGraph {...stream} width={width} chosen={chosen} onChoose={setChosen} />}
          </ChartBox>
        </Figure>
      </div>
      <div className="on-paper">
        <h2 className="report-chapter">{text.overTime}</h2>
        <p className="soft small">{note}</p>
        <StreamGraph {...stream} width={printWidth} />
      </div>
      <p className="soft small">{settings.map((setting) => setting.join(': ')).join(' · ')}</p>
    </section>
  );
}

import { catalogue } from './catalogue';

export const presentText = catalogue(
  {
    previous: 'Previous topic',
    next: 'Next topic',
    leave: 'Stop presenting',
    position: (at: number, all: number) => `${at} of ${all}`,
    nothing: 'There are no topics to present.',
    overTime: (per: string) => `Its documents ${per}`,
  },
  {
    previous: '前の話題',
    next: '次の話題',
    leave: '発表を終える',
    position: (at, all) => `${at} / ${all}`,
    nothing: '発表できる話題がありません。',
    overTime: (per) => `この話題の文書数（${per}）`,
  },
);

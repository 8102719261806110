import type { ReactNode } from 'react';

const PATHS = {
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5l3.2 3.2L13 4.5',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  down: 'M4 6l4 4 4-4',
  left: 'M10 4L6 8l4 4',
  right: 'M6 4l4 4-4 4',
  undo: 'M5.5 3.5l-3 3 3 3M2.5 6.5h7a3.25 3.25 0 010 6.5H6',
  redo: 'M10.5 3.5l3 3-3 3M13.5 6.5h-7a3.25 3.25 0 000 6.5H10',
  star: 'M8 2l1.8 3.8 4.2.6-3 2.9.7 4.2L8 11.5l-3.7 2 .7-4.2-3-2.9 4.2-.6z',
  pencil: 'M3 13l.6-3L11 2.6 13.4 5 6 12.4z',
  trash: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  settings: 'M2 4.5h6m3 0h3M2 11.5h3m3 0h6M9.5 2.5v4M6.5 9.5v4',
  play: 'M4.5 3l8 5-8 5z',
  upload: 'M8 10.5v-8M5 5.5l3-3 3 3M2.5 10.5v3h11v-3',
  download: 'M8 2.5v8M5 7.5l3 3 3-3M2.5 10.5v3h11v-3',
  magnify: 'M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9M10.3 10.3L14 14M7 5v4M5 7h4',
  folder: 'M2 3.5h4l1.5 2H14v7H2z',
  more: 'M3 7.5a.5.5 0 100 1 .5.5 0 000-1M8 7.5a.5.5 0 100 1 .5.5 0 000-1M13 7.5a.5.5 0 100 1 .5.5 0 000-1',
  contrast: 'M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11v11M8 5.5h4.8M8 8h5.5M8 10.5h4.8',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

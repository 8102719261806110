import { catalogue, count } from './catalogue';

export const documentText = catalogue(
  {
    previous: 'Previous document',
    next: 'Next document',
    position: (at: number, all: number) => `${count(at)} of ${count(all)}`,
    otherColumns: 'Other columns',
    unreadable: 'This document could not be shown',
    none: 'No documents.',
  },
  {
    previous: '前の文書',
    next: '次の文書',
    position: (at, all) => `${count(at)} / ${count(all)}`,
    otherColumns: 'そのほかの列',
    unreadable: 'この文書を表示できませんでした',
    none: '文書はありません。',
  },
);

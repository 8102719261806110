import type { LeftOutReason } from '../engine/corpus/build-corpus';
import { catalogue } from './catalogue';

/** Why a row is not among the documents. */
export default catalogue<Record<LeftOutReason, string>>(
  {
    broken: 'could not be split into fields',
    'no-date': 'no date',
    'bad-date': 'not a usable date',
    'wild-date': 'dated far from all the others',
    'no-text': 'no text',
  },
  {
    broken: '項目に分けられません',
    'no-date': '日付がありません',
    'bad-date': '日付として読めません',
    'wild-date': '日付がほかと離れすぎています',
    'no-text': '本文がありません',
  },
);

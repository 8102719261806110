import type { Survey } from '../../network/survey';
import { defineTask } from '../../runtime/task';
import { usableStream, type TopicsInput } from '../usable-stream';
import { surveyOf, tauOf } from './network';

export interface LinkSurvey extends Survey {
  automaticTau: number;
}

export default defineTask<TopicsInput, LinkSurvey>('survey-links', async ({ corpus, terms, settings }) => {
  const stream = await usableStream(corpus, terms, settings.timeUnit);
  return { ...(await surveyOf(stream)), automaticTau: await tauOf(stream, { rule: 'auto' }) };
});

import { escapeMarkup } from '../export/xml';
import type { ProjectData } from '../project/project-data';
import projectTopics from '../project/project-topics.task';
import { defineTask, ignore, timed } from '../runtime/task';
import { embed } from './embedding';
import { reportData } from './report-data';
import type { ReportOptions } from './report-options';

export interface WrittenReport {
  page: Blob;
  topics: number;
  /** How many documents it quotes. */
  examples: number;
  lapsedHides: number;
}

const LOADS_NOTHING =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data: blob:";

export default defineTask<{ data: ProjectData; options: ReportOptions; language: string }, WrittenReport>(
  'write-report',
  async ({ data: project, options, language }, context) => {
    const topics = await projectTopics.run(project, context, ignore);
    return timed(context, 'write', async () => {
      const data = reportData(project, topics, options);
      const parts = [
        `<!doctype html>\n<html lang="${language}">\n<head>\n<meta charset="utf-8">\n`,
        `<meta http-equiv="Content-Security-Policy" content="${LOADS_NOTHING}">\n`,
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n<link rel="icon" href="data:,">\n',
        `<title>${escapeMarkup(data.name)}</title>\n<style>`,
        await context.readAsset('report.css'),
        `</style>\n</head>\n<body>\n<div id="root"></div>\n<script id="report" type="application/json">${embed({ language, data })}</script>\n<script>`,
        await context.readAsset('report.js'),
        '</script>\n</body>\n</html>\n',
      ];
      const examples = data.topics.reduce((sum, topic) => sum + topic.examples.length, 0);
      return {
        page: new Blob(parts, { type: 'text/html' }),
        topics: data.topics.length,
        examples,
        lapsedHides: topics.lapsedHides,
      };
    });
  },
);

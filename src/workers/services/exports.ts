import writeExport, { type ExportKind } from '../../engine/export/write-export.task';
import { scopeOf } from '../../engine/project/project-data';
import projectTopics from '../../engine/project/project-topics.task';
import { ScopeMap } from '../../engine/project/scope';
import { withoutHidden } from '../../engine/project/visible-topics';
import type { ReportOptions } from '../../engine/report/report-options';
import writeReport, { type WrittenReport } from '../../engine/report/write-report.task';
import { acceptedById } from '../../engine/tagging/decisions';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

interface Exports {
  file(kind: ExportKind, call: Call): Promise<Blob>;
  report(request: { options: ReportOptions; language: string }, call: Call): Promise<WrittenReport>;
}

export default function exportsService(workspace: Workspace): Exports {
  const { jobs } = workspace;
  return {
    async file(kind, call) {
      const { data } = workspace;
      const { corpus, topics } = await jobs.run(projectTopics, data, call);
      // The user's table keeps every row, also those outside a subset.
      const isWhole = kind.what === 'documents';
      const scope = new ScopeMap(isWhole ? scopeOf(data) : { size: corpus.size });
      const terms = await workspace.terms(call);
      return jobs.run(
        writeExport,
        {
          kind,
          corpus: isWhole ? data.corpus : corpus,
          terms,
          tags: acceptedById(data.tagDecisions),
          settings: data.settings,
          topics: withoutHidden(topics).map((topic) => ({
            ...topic,
            documents: scope.toWhole(topic.documents),
          })),
        },
        call,
      );
    },
    report: (request, call) => jobs.run(writeReport, { ...request, data: workspace.data }, call),
  };
}

export type ExportsService = typeof exportsService;

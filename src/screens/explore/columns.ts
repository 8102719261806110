import { projectText } from '../../messages/project';
import { useText } from '../../messages/use-text';
import { exploreService } from '../../state/explore';
import { useQuery } from '../../state/use-query';
import type { Column } from '../../workers/services/explore';

function askColumns(): Promise<Column[]> {
  return exploreService().columns();
}

/** The columns to filter or split by, where null is the tags, and how each is called. */
export function useColumns(): { columns: Column[]; nameOf(this: void, column: Column): string } {
  const { tags } = useText(projectText);
  return { columns: useQuery(askColumns).value ?? [], nameOf: (column) => column ?? tags };
}

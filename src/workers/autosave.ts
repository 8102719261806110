import packFieldsTask, { packFields } from '../engine/project/pack-fields.task';
import { projectFormat } from '../engine/project/project-data';
import { saveProject } from './project-store';
import { randomId } from './random-id';
import type { Field, Workspace } from './workspace';

export interface SaveState {
  id: string;
  status: 'saving' | 'saved' | 'full' | 'failed';
  /** Another tab changed or deleted the project, so this one's work went to a copy under a new id. */
  isCopy?: boolean;
}

/** Writes each change of a workspace to the browser's storage, one save at a time. */
export class Autosave {
  state: SaveState;
  private readonly workspace: Workspace;
  private readonly tell: (state: SaveState) => void;
  private readonly unsaved = new Set<Field>();
  private revision: number;
  private queue: Promise<void> = Promise.resolve();

  /** Revision 0 is a project that has never been saved. */
  constructor(
    workspace: Workspace,
    { id, revision }: { id: string; revision: number },
    tell: (state: SaveState) => void,
  ) {
    this.workspace = workspace;
    this.tell = tell;
    this.revision = revision;
    this.state = { id, status: 'saved' };
    workspace.onChange = (fields) => void this.save(fields);
    if (revision === 0) void this.save(this.everyField());
  }

  /** Settles once these fields, and any that earlier saves failed to write, have been tried. */
  async save(fields: Field[] = []): Promise<SaveState> {
    for (const field of fields) this.unsaved.add(field);
    if (this.unsaved.size > 0 && this.state.status === 'saved') this.show({ status: 'saving' });
    await (this.queue = this.queue.then(() => this.write()));
    return this.state;
  }

  private everyField(): Field[] {
    return Object.keys(this.workspace.data) as Field[];
  }

  private show(changes: Partial<SaveState>): void {
    this.state = { ...this.state, ...changes };
    this.tell(this.state);
  }

  private async write(): Promise<void> {
    const fields = [...this.unsaved];
    if (fields.length === 0) return;
    this.unsaved.clear();
    try {
      if (await this.put(fields)) return this.show({ status: this.unsaved.size > 0 ? 'saving' : 'saved' });
      this.revision = 0;
      this.show({ id: randomId(), isCopy: true });
      for (const field of this.everyField()) this.unsaved.add(field);
      await this.write();
    } catch (error) {
      for (const field of fields) this.unsaved.add(field);
      this.show({
        status: error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'failed',
      });
    }
  }

  private async put(fields: Field[]): Promise<boolean> {
    const { data, jobs } = this.workspace;
    const changed = Object.fromEntries(fields.map((field) => [field, data[field]]));
    // A large corpus would hold up the session; a correction should not wait for a worker.
    const packed = fields.includes('corpus') ? await jobs.run(packFieldsTask, changed) : packFields(changed);
    const revision = this.revision + 1;
    const entry = {
      id: this.state.id,
      name: data.name,
      size: data.corpus.size,
      savedAt: Date.now(),
      version: projectFormat.version,
      revision,
    };
    const isSaved = await saveProject(entry, packed);
    if (isSaved) this.revision = revision;
    return isSaved;
  }
}

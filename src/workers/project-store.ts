import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** What the Start screen lists. */
export interface ProjectEntry {
  id: string;
  name: string;
  size: number;
  savedAt: number;
  /** The project format of its fields. */
  version: number;
  /** Goes up with every save, which is how a tab notices that another has saved. */
  revision: number;
}

interface Tables extends DBSchema {
  entries: { key: string; value: ProjectEntry };
  fields: { key: [id: string, field: string]; value: Blob };
}

let connection: Promise<IDBPDatabase<Tables>> | undefined;

function database(): Promise<IDBPDatabase<Tables>> {
  return (connection ??= openDB<Tables>('hibana', 1, {
    upgrade(created) {
      created.createObjectStore('entries', { keyPath: 'id' });
      created.createObjectStore('fields');
    },
    // Clearing the site's data closes the connection under us.
    terminated: () => void (connection = undefined),
  }));
}

function fieldsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/** Latest first. */
export async function listProjects(): Promise<ProjectEntry[]> {
  return (await (await database()).getAll('entries')).toSorted((a, b) => b.savedAt - a.savedAt);
}

export async function loadProject(id: string): Promise<{ entry: ProjectEntry; fields: Blob[] } | undefined> {
  const transaction = (await database()).transaction(['entries', 'fields']);
  const [entry, fields] = await Promise.all([
    transaction.objectStore('entries').get(id),
    transaction.objectStore('fields').getAll(fieldsOf(id)),
  ]);
  return entry && { entry, fields };
}

/** Writes all the fields or none. False, with nothing written, unless the stored revision is the one before `entry`'s. */
export async function saveProject(entry: ProjectEntry, fields: Map<string, Blob>): Promise<boolean> {
  const transaction = (await database()).transaction(['entries', 'fields'], 'readwrite', {
    durability: 'strict',
  });
  const stored = await transaction.objectStore('entries').get(entry.id);
  if ((stored?.revision ?? 0) !== entry.revision - 1) return false;
  await Promise.all([
    transaction.done,
    transaction.objectStore('entries').put(entry),
    ...Array.from(fields, ([field, blob]) => transaction.objectStore('fields').put(blob, [entry.id, field])),
  ]);
  return true;
}

export async function deleteProject(id: string): Promise<void> {
  const transaction = (await database()).transaction(['entries', 'fields'], 'readwrite');
  await Promise.all([
    transaction.done,
    transaction.objectStore('entries').delete(id),
    transaction.objectStore('fields').delete(fieldsOf(id)),
  ]);
}

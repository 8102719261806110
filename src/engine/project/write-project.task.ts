import { defineTask, timed } from '../runtime/task';
import { writeStoredFile } from '../storage/stored-file';
import { projectFormat, type ProjectData } from './project-data';

export default defineTask<ProjectData, Blob>('write-project', (data, context) =>
  timed(context, 'write', () => writeStoredFile(projectFormat, data)),
);

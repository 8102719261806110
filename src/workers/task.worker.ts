import { expose } from 'comlink';
import { browserHost } from './browser-host';
import { taskApi } from './pool';

expose(taskApi(browserHost));

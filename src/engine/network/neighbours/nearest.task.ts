import { defineTask, type Share } from '../../runtime/task';
import { nearestNeighbours, type Neighbours, type NeighbourSearch } from './nearest';

export default defineTask<NeighbourSearch & Share, Neighbours[]>('nearest', nearestNeighbours);

import { documentNetwork } from '../../network/document-network';
import { inducedLinks } from '../../network/induced-links';
import { everyIndex } from '../../numbers/sparse-rows';
import type { Detector } from '../detector';
import { coresOf } from './cores';
import { networkOf, tauOf, timedVectors } from './network';

/** Extended SR: the cores of the network of documents that are alike and close in time. */
export const sr: Detector = {
  async *find(stream, { tau }, context) {
    for (const { nodes } of coresOf(await networkOf(stream, tau, context))) yield { rows: nodes };
  },

  async links(stream, rows, { tau }, context) {
    const inTimeOrder = everyIndex(rows.length).sort((a, b) => rows[a] - rows[b]);
    const documents = timedVectors(stream, rows.toSorted());
    const links = await documentNetwork(documents, await tauOf(stream, tau), context);
    const places = new Uint32Array(rows.length);
    inTimeOrder.forEach((position, place) => (places[position] = place));
    return inducedLinks(links, places);
  },

  tau: (stream, { tau }) => tauOf(stream, tau),
};

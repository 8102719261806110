/** A topic is significant if its `q` is at most this. */
export const FALSE_DISCOVERY_RATE = 0.1;

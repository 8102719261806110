/** The labelled corpora on which detectors are scored. */
export const HOT_TOPIC_SETS: string[] = ['wiki-2015', 'wiki-2017', 'wiki-2019', 'nyt-2017', 'crisis-a'];

/** The columns that an export adds to the user's table. The readers know them, so it imports as it was. */
export const ADDED_COLUMNS = {
  id: 'hibana_id',
  date: 'hibana_date',
  title: 'hibana_title',
  text: 'hibana_text',
  tags: 'hibana_tags',
  topics: 'hibana_topics',
} as const;

/** What a spreadsheet would run as a formula, behind any number of guarding apostrophes. */
export const FORMULA_START: RegExp = /^'*[=+\-@\t\r]/;

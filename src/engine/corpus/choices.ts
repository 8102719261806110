export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Those that are detected. Any other that iconv-lite knows can be chosen by name. */
export const ENCODINGS = ['utf-8', 'utf-16', 'shift_jis', 'euc-jp', 'windows-1252'];

/** How files become a table. What is unset is guessed. */
export interface TableChoices {
  encoding?: string;
  separator?: string;
  /** The row that holds the column names, from 1; 0 if there is none. */
  headerRow?: number;
  sheet?: string;
}

/** The columns that play each part, by name. A name stands for every column that bears it. */
export interface ColumnChoices {
  /** Joined in this order. */
  text: string[];
  title: string | null;
  /** One column, or its parts in order: date and time, or year, month and day. */
  date: string[];
  id: string | null;
  tags: string[];
  topics: string[];
}

/** How a table becomes a corpus. */
export interface CorpusChoices extends ColumnChoices {
  /** Null if no date depends on it. */
  dateOrder: DateOrder | null;
  zoneMinutes: number;
  /** The characters that part tags in a cell. With none, a cell is one tag. */
  tagSeparators: string;
  keepWildDates: boolean;
  keepHtml: boolean;
}

/** What is unset is guessed. */
export type ImportChoices = TableChoices & Partial<CorpusChoices>;

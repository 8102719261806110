/** "tickets.csv.gz" without its endings. */
export function fileStem(name: string): string {
  return name.replace(/(?<=.)(\.[a-z][a-z0-9]{1,6}){1,2}$/i, '');
}

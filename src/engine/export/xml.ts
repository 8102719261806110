// oxlint-disable-next-line no-control-regex -- XML 1.0 has no way to write these
const UNWRITABLE = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;

export function writableInXml(text: string): string {
  return text.toWellFormed().replace(UNWRITABLE, '\ufffd');
}

/** For XML and HTML, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return writableInXml(text).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

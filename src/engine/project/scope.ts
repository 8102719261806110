/** The documents that a search saw: the first `size` of the whole corpus, or only `members` of them. */
export interface Scope {
  size: number;
  /** Rising. */
  members?: Uint32Array;
}

/** Translates between the whole corpus's numbering of documents and a scope's own. */
export class ScopeMap {
  private readonly scope: Scope;
  private readonly places?: Int32Array;

  constructor(scope: Scope) {
    this.scope = scope;
    if (!scope.members) return;
    const places = (this.places = new Int32Array(scope.size).fill(-1));
    scope.members.forEach((document, place) => (places[document] = place));
  }

  /** Those that the scope holds, still in the whole corpus's numbering. */
  keep(documents: Uint32Array): Uint32Array {
    const { places, scope } = this;
    const holds = (document: number): boolean => document < scope.size && (!places || places[document] >= 0);
    return documents.every(holds) ? documents : documents.filter(holds);
  }

  fromWhole(documents: Uint32Array): Uint32Array {
    const { places } = this;
    return places ? this.keep(documents).map((document) => places[document]) : this.keep(documents);
  }

  toWhole(documents: Uint32Array): Uint32Array {
    const { members } = this.scope;
    return members ? documents.map((document) => members[document]) : documents;
  }
}

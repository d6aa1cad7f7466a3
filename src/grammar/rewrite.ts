import type { Random } from './random';
import { GrammarError } from './rule';
import { idOf, isEdge, type Store, type StoredEdge, type StoredNode } from './store';
import type { Edit, Element, Id, NodeRef, Origin, Schema, Step } from './types';

type Changes<S extends Schema> = Pick<Step<S>, 'created' | 'relabelled' | 'removed'>;

/** Runs one rewrite, holding it to the elements that it matched, and reports what it changed. */
export function rewrite<S extends Schema>(
  store: Store,
  subject: string,
  matched: readonly Id[],
  origin: Origin,
  apply: (edit: Edit<S>) => void,
): Changes<S> {
  const created: StoredNode[] = [];
  const relabelled: StoredNode[] = [];
  const removed: StoredNode[] = [];

  // Touching anything else would be a dependency that the derivation does not record.
  function own(ref: NodeRef): StoredNode {
    const id = idOf(ref);
    if (!(id >= origin.firstId && id < origin.firstId + created.length) && !matched.includes(id)) {
      throw new GrammarError(`${subject} touches something that it neither matched nor made.`);
    }
    const element = store.elements[id];
    if (!element) throw new GrammarError(`${subject} uses something that it has already removed.`);
    return element;
  }

  function end(ref: NodeRef): Id {
    const node = own(ref);
    if (isEdge(node)) throw new GrammarError(`${subject} joins an edge to another edge, not to a node.`);
    return node.id;
  }

  function put(element: StoredNode | StoredEdge, record: StoredNode[]): StoredNode {
    store.put(element);
    record.push(element);
    return element;
  }

  const nextId = (): Id => origin.firstId + created.length;
  const random: Random = origin.random.clone();
  // Arrow functions, so that a rule may destructure them.
  const edit = {
    random,
    addNode: (label: string, data: unknown) => put({ id: nextId(), label, data }, created),
    addEdge: (from: NodeRef, label: string, to: NodeRef, data: unknown) =>
      put({ id: nextId(), label, data, from: end(from), to: end(to) }, created),
    relabel: (ref: NodeRef, label: string, data: unknown) => put({ ...own(ref), label, data }, relabelled),
    remove: (ref: NodeRef) => {
      const element = own(ref);
      for (const gone of isEdge(element) ? [element] : [...store.incident[element.id]!, element]) {
        store.delete(gone.id);
        removed.push(gone);
      }
    },
  };
  apply(edit as unknown as Edit<S>);
  return { created, relabelled, removed } as Record<keyof Changes<S>, Element<S>[]>;
}

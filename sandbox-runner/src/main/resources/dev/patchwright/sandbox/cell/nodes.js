// The page lives in Java. A node here is only its number there, with domhandler's fields on top.
// Sets of nodes cross as one number or as an array of them; one is by far the commonest.

const { describe, relative, attribute, attributeNames, setAttribute, setData, rename } = host;

const NODE_TYPES = { tag: 1, script: 1, style: 1, directive: 1, text: 3, comment: 8, root: 9 };
const knownNodes = [];
const dataOfElements = new Map();

const nodeOf = (id) => (knownNodes[id] ??= new Node(id));
const isNode = (value) => value instanceof Node;
const isTag = (value) => isNode(value) && value.nodeType === 1 && value.type !== 'directive';
const isParent = (value) => isTag(value) || value?.type === 'root';

const relativeOf = (node, axis) => nodesOf(relative(node.__id, axis))[0] ?? null;

function nodesOf(ids) {
  if (typeof ids === 'number') return [nodeOf(ids)];
  const nodes = [];
  for (let i = 0, n = ids.length; i < n; i++) nodes[i] = nodeOf(ids[i]);
  return nodes;
}

function idsOf(nodes) {
  const given = nodes.__ids;
  if (given !== undefined) return given;
  if (nodes.length === 1) return nodes[0]?.__id ?? [];
  const ids = [];
  for (let i = 0; i < nodes.length; i++) {
    const id = nodes[i]?.__id;
    if (id !== undefined) ids.push(id);
  }
  return ids;
}

function attribsOf(id) {
  const read = (name) => (typeof name === 'string' ? (attribute(id, name) ?? undefined) : undefined);
  return new Proxy({}, {
    get: (_, name) => (typeof name === 'string' ? (attribute(id, name, 'attribs') ?? undefined) : undefined),
    has: (_, name) => read(name) !== undefined,
    set: (_, name, value) => setAttribute(id, name, `${value}`),
    deleteProperty: (_, name) => setAttribute(id, name, null),
    ownKeys: () => Array.from(attributeNames(id)),
    getOwnPropertyDescriptor: (_, name) =>
      read(name) === undefined
        ? undefined
        : { value: read(name), writable: true, enumerable: true, configurable: true },
  });
}

class Node {
  constructor(id) { this.__id = id; }

  get type() { return describe(this.__id, 'type'); }
  get nodeType() { return NODE_TYPES[this.type]; }
  get name() { return describe(this.__id, 'name') ?? undefined; }
  set name(name) { rename(this.__id, `${name}`); }
  get tagName() { return isTag(this) ? this.name : undefined; }
  set tagName(name) { this.name = name; }
  get namespace() { return describe(this.__id, 'namespace') ?? undefined; }
  get data() { return describe(this.__id, 'data') ?? dataOfElements.get(this); }
  set data(text) { setData(this.__id, `${text}`); }
  get nodeValue() { return describe(this.__id, 'data') ?? undefined; }
  set nodeValue(text) { this.data = text; }
  get attribs() { return isTag(this) ? attribsOf(this.__id) : undefined; }
  get attributes() {
    return isTag(this) ? Object.entries(this.attribs).map(([name, value]) => ({ name, value })) : undefined;
  }

  get children() { return isParent(this) ? nodesOf(relative(this.__id, 'children')) : undefined; }
  get childNodes() { return this.children; }
  get firstChild() { return isParent(this) ? relativeOf(this, 'firstChild') : undefined; }
  get lastChild() { return isParent(this) ? relativeOf(this, 'lastChild') : undefined; }
  get parent() { return relativeOf(this, 'parent'); }
  get parentNode() { return this.parent; }
  get next() { return relativeOf(this, 'next'); }
  get nextSibling() { return this.next; }
  get prev() { return relativeOf(this, 'prev'); }
  get previousSibling() { return this.prev; }
}

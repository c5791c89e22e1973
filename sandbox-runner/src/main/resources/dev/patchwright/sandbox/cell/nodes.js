// Nodes are objects of Java's. Their `attribs` are made here, to be an ordinary object.

const { attribute, attributeNames, setAttribute } = host;

const isNode = (value) => typeof value?.nodeType === 'number';
const isTag = (value) => value?.nodeType === 1 && value.type !== 'directive';
const isParent = (value) => isTag(value) || value?.type === 'root';

const OWNER = Symbol('owner');
const attributeNamed = (node, name) => (typeof name === 'string' ? attribute(node, name) : undefined);

const ATTRIBS = {
  get: (view, name) => (typeof name === 'string' ? attribute(view[OWNER], name, 'attribs') : undefined),
  has: (view, name) => attributeNamed(view[OWNER], name) !== undefined,
  set: (view, name, value) => (name === OWNER ? (view[OWNER] = value) : setAttribute(view[OWNER], name, `${value}`)),
  deleteProperty: (view, name) => setAttribute(view[OWNER], name, null),
  ownKeys: (view) => attributeNames(view[OWNER]),
  getOwnPropertyDescriptor(view, name) {
    const value = attributeNamed(view[OWNER], name);
    return value === undefined ? undefined : { value, writable: true, enumerable: true, configurable: true };
  },
};

const attribsOf = (node) => new Proxy({ [OWNER]: node }, ATTRIBS);

/** A script that holds the old `attribs` goes on reading the old values, from a copy of the node. */
function replaceAttribs(node, given, copy) {
  const entries = Object.entries(given ?? {});
  node.attribs[OWNER] = copy;
  attributeNames(node).forEach((name) => setAttribute(node, name, null));
  entries.forEach(([name, value]) => setAttribute(node, name, `${value}`));
}

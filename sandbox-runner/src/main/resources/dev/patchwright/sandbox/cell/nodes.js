// Nodes are objects of Java's. Their `attribs` are made here, to be an ordinary object.

const { attribute, attributeNames, setAttribute } = host;

const isNode = (value) => typeof value?.nodeType === 'number';
const isTag = (value) => value?.nodeType === 1 && value.type !== 'directive';
const isParent = (value) => isTag(value) || value?.type === 'root';

function attribsOf(node) {
  const read = (name) => (typeof name === 'string' ? attribute(node, name) : undefined);
  return new Proxy({}, {
    get: (_, name) => (typeof name === 'string' ? attribute(node, name, 'attribs') : undefined),
    has: (_, name) => read(name) !== undefined,
    set: (_, name, value) => setAttribute(node, name, `${value}`),
    deleteProperty: (_, name) => setAttribute(node, name, null),
    ownKeys: () => attributeNames(node),
    getOwnPropertyDescriptor: (_, name) =>
      read(name) === undefined
        ? undefined
        : { value: read(name), writable: true, enumerable: true, configurable: true },
  });
}

// Most selections hold one element or a few, and are asked one thing. Scripts are interpreted, so
// every call saved on that way counts: such a selection keeps just the numbers that Java gave it,
// and makes a node only when one is asked for.

const FEW = 8;

function Single(id, root, prevObject) {
  this.__ids = id;
  this._root = root;
  this.prevObject = prevObject;
}

function Few(ids, length, root, prevObject) {
  this.__ids = ids;
  this.length = length;
  this._root = root;
  this.prevObject = prevObject;
}

/** The one method that changes a selection turns it into an ordinary one first. */
function splice(...args) {
  const nodes = this.toArray();
  nodes.forEach((value, i) => Object.defineProperty(this, i, { value, writable: true, enumerable: true, configurable: true }));
  this.length = nodes.length;
  this.__ids = undefined;
  return Object.setPrototypeOf(this, Cheerio.prototype).splice(...args);
}

Single.prototype = {
  __proto__: Cheerio.prototype,
  length: 1,
  get 0() { return nodeOf(this.__ids); },
  find(target) {
    if (typeof target !== 'string') return super.find(target);
    const ids = select(this.__ids, target, 'find');
    return typeof ids === 'number' ? new Single(ids, this._root, this) : deriveIds(this, ids);
  },
  first() { return this; },
  text(value) { return value === undefined ? textOf(this.__ids) : super.text(value); },
  attr(name) {
    if (arguments.length > 1 || typeof name !== 'string') return super.attr(...arguments);
    return attr(this.__ids, name, 'attr') ?? undefined;
  },
  toArray() { return [nodeOf(this.__ids)]; },
  splice,
};

Few.prototype = {
  __proto__: Cheerio.prototype,
  eq(index) {
    const held = typeof index === 'number' && index >= 0 && index < this.length && index % 1 === 0;
    return held ? new Single(this.__ids[index], this._root, this) : super.eq(index);
  },
  first() { return this.length > 0 ? new Single(this.__ids[0], this._root, this) : this; },
  text(value) {
    if (value !== undefined) return super.text(value);
    return this.length > 0 ? textOf(this.__ids) : '';
  },
  toArray() { return nodesOf(this.__ids); },
  splice,
};

for (let i = 0; i < FEW; i++) {
  Object.defineProperty(Few.prototype, i, { get() { return i < this.length ? nodeOf(this.__ids[i]) : undefined; } });
}

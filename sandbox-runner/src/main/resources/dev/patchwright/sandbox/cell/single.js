// Most selections hold one element, and are asked one thing. Scripts are interpreted, so every
// call saved on that way counts: such a selection keeps just the number, and goes straight to Java.

function Single(id, root, prevObject) {
  this.__only = id;
  this._root = root;
  this.prevObject = prevObject;
}

Single.prototype = {
  __proto__: Cheerio.prototype,
  length: 1,
  get 0() { return nodeOf(this.__only); },

  find(target) {
    if (typeof target !== 'string') return super.find(target);
    const ids = select(this.__only, target, 'find');
    return typeof ids === 'number' ? new Single(ids, this._root, this) : deriveIds(this, ids);
  },
  first() { return this; },
  text(value) { return value === undefined ? textOf(this.__only) : super.text(value); },
  attr(name) {
    if (arguments.length > 1 || typeof name !== 'string') return super.attr(...arguments);
    return attr(this.__only, name, 'attr') ?? undefined;
  },
  splice(...args) {
    Object.defineProperty(this, 0, { value: this[0], writable: true, enumerable: true, configurable: true });
    this.length = 1;
    this.__only = undefined;
    return Object.setPrototypeOf(this, Cheerio.prototype).splice(...args);
  },
};

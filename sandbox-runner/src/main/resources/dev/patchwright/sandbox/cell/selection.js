// Cheerio's selections, and the methods that lead from one to another.

const { select, matching, walk, walkUntil, closest, sorted, parseFragment, parseDocument } = host;
const { textOf, outerHtml } = host;

const { slice, some, indexOf, includes } = Array.prototype;
const isCheerio = (value) => value instanceof Cheerio;
const isHtml = (text) => text.includes('<') && /^[^<]*<[a-zA-Z!][^>]*>/.test(text);

class Cheerio {
  constructor(items, root, prevObject) {
    this.length = items.length;
    this._root = root;
    this.prevObject = prevObject;
    for (let i = 0; i < items.length; i++) this[i] = items[i];
  }
}

const derive = (from, items) => new Cheerio(items, from._root, from);

function deriveIds(from, ids) {
  if (typeof ids === 'number') return new Single(ids, from._root, from);
  const { length } = ids;
  return length <= FEW ? new Few(ids, length, from._root, from) : new Cheerio(nodesOf(ids), from._root, from);
}

function query(root, selector, context) {
  if (typeof selector === 'object' && selector !== null) {
    if (isNode(selector)) return new Single(selector.__id, root);
    if (isCheerio(selector)) return selector;
    if (Array.isArray(selector)) return new Cheerio(selector, root);
  }
  if (!selector) return new Cheerio([], root);
  if (typeof selector !== 'string') throw new TypeError('Unexpected type of selector');
  if (isHtml(selector)) return new Cheerio(fragment(selector).children, root);
  if (typeof context === 'string' && context && !isHtml(context)) return query(root, `${context} ${selector}`);
  const scope = query(root, typeof context === 'string' && context ? fragment(context) : context || root);
  return deriveIds(scope, select(idsOf(scope), selector, '$'));
}

const fragment = (html, context) => nodeOf(parseFragment(html, context?.__id));

function contains(container, node) {
  let at = node?.parent;
  while (at && at !== container) at = at.parent;
  return Boolean(at);
}

function predicateOf(match) {
  if (typeof match === 'function') return (item, i) => match.call(item, i, item);
  return isCheerio(match) ? (item) => includes.call(match, item) : (item) => item === match;
}

/** What Java can test a node with: a selector, a function of its number, or nothing. */
function testOf(match) {
  if (!match || typeof match === 'string') return match || undefined;
  const test = predicateOf(match);
  return (id, i) => Boolean(test(nodeOf(id), i));
}

function kept(selection, match, method) {
  return typeof match === 'string'
    ? nodesOf(matching(idsOf(selection), match, method))
    : selection.toArray().filter(predicateOf(match));
}

for (const axis of ['parent', 'parents', 'next', 'nextAll', 'prev', 'prevAll', 'siblings', 'children']) {
  Cheerio.prototype[axis] = function (match) {
    return deriveIds(this, walk(idsOf(this), axis, testOf(match)));
  };
}

for (const axis of ['parentsUntil', 'nextUntil', 'prevUntil']) {
  Cheerio.prototype[axis] = function (stop, match) {
    return deriveIds(this, walkUntil(idsOf(this), axis, testOf(stop), testOf(match)));
  };
}

Object.assign(Cheerio.prototype, {
  cheerio: '[cheerio object]',
  splice: Array.prototype.splice,
  [Symbol.iterator]: Array.prototype[Symbol.iterator],

  find(target) {
    if (!target) return derive(this, []);
    if (typeof target === 'string') return deriveIds(this, select(idsOf(this), target, 'find'));
    const candidates = isCheerio(target) ? target.toArray() : [target];
    return derive(this, candidates.filter((node) => some.call(this, (own) => contains(own, node))));
  },
  closest(match) { return deriveIds(this, match ? closest(idsOf(this), testOf(match)) : []); },
  contents() { return derive(this, this.toArray().flatMap((node) => node.children ?? [])); },

  filter(match) { return derive(this, kept(this, match, 'filter')); },
  is(match) {
    if (typeof match === 'string') return kept(this, match, 'is').length > 0;
    return Boolean(match) && some.call(this, predicateOf(match));
  },
  not(match) {
    const dropped = new Set(kept(this, match, 'not'));
    return derive(this, this.toArray().filter((item) => !dropped.has(item)));
  },
  has(target) {
    if (typeof target === 'string') return derive(this, kept(this, target, 'has'));
    return this.filter((_, node) => derive(this, [node]).find(target).length > 0);
  },

  each(visit) {
    for (let i = 0, n = this.length; i < n && visit.call(this[i], i, this[i]) !== false; i++);
    return this;
  },
  map(change) {
    const results = [];
    for (let i = 0; i < this.length; i++) {
      const result = change.call(this[i], i, this[i]);
      if (Array.isArray(result)) result.forEach((item) => results.push(item));
      else if (result != null) results.push(result);
    }
    return derive(this, results);
  },

  first() { return this.length > 1 ? derive(this, [this[0]]) : this; },
  last() { return this.length > 0 ? derive(this, [this[this.length - 1]]) : this; },
  eq(index) {
    if (+index === 0 && this.length <= 1) return this;
    const item = this.get(+index);
    return derive(this, item == null ? [] : [item]);
  },
  get(index) { return index == null ? this.toArray() : this[index < 0 ? this.length + index : index]; },
  toArray() { return slice.call(this); },
  slice(start, end) { return derive(this, slice.call(this, start, end)); },
  index(target) {
    if (target == null) return isTag(this[0]) ? describe(this[0].__id, 'index') : -1;
    if (typeof target === 'string') return indexOf.call(query(this._root, target), this[0]);
    return indexOf.call(this, isCheerio(target) ? target[0] : target);
  },

  end() { return this.prevObject ?? derive(this, []); },
  add(other, context) { return deriveIds(this, sorted(idsOf([...this, ...query(this._root, other, context)]))); },
  addBack(selector) {
    if (!this.prevObject) return this;
    return this.add(selector ? this.prevObject.filter(selector) : this.prevObject);
  },
  extract(fields) {
    const record = {};
    for (const [key, field] of Object.entries(fields)) {
      const one = Array.isArray(field) ? field[0] : field;
      const { selector, value = 'textContent' } = typeof one === 'string' ? { selector: one } : one;
      const read = (node) => {
        if (typeof value === 'function') return value(node, key, record);
        return derive(this, [node])[typeof value === 'string' ? 'prop' : 'extract'](value);
      };
      const found = this.find(selector);
      if (Array.isArray(field)) record[key] = found.map((_, node) => read(node)).get();
      else record[key] = found.length > 0 ? read(found[0]) : undefined;
    }
    return record;
  },
});

function dollarFor(root) {
  const $ = (selector, context) =>
    (selector instanceof Node ? new Single(selector.__id, root) : query(root, selector, context));
  return Object.assign($, {
    fn: Cheerio.prototype,
    prototype: Cheerio.prototype,
    contains,
    root: () => $(root),
    text: (nodes) => textOf(idsOf(nodes ?? [root])),
    html: (nodes) => outerHtml(idsOf($(nodes ?? root))),
    extract: (fields) => $(root).extract(fields),
    load(html, options, isDocument = true) {
      if (html == null) throw new Error('$.load() expects a string');
      if (options?.xml || options?.xmlMode) throw new Error('$.load() has no xml mode in the sandbox');
      const markup = typeof html === 'string' ? html : $.html(html);
      return dollarFor(isDocument ? nodeOf(parseDocument(markup)) : fragment(markup));
    },
  });
}

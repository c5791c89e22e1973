// The methods of a selection that take functions or other selections. The rest are in Java.

const { query, derive, refill, matching, sorted, contains, fragment, parseDocument } = host;
const { textOf, outerHtml, siblingIndex, callMethod, nameOf, handOverMethods } = host;

const fn = Object.getPrototypeOf(host.document);
const isCheerio = (value) => value?.cheerio !== undefined;

// Java's methods come bound to their selection, which is fastest. These take any as their `this`.
const unbound = (name) => function (...args) { return callMethod(this, name, ...args); };
for (const way of ['call', 'apply', 'bind']) {
  Object.getPrototypeOf(query)[way] = function (...args) { return unbound(nameOf(this))[way](...args); };
}

// GraalJS sees no items in a selection when it sorts one, or takes one as a list of arguments.
const { sort } = Array.prototype;
Array.prototype.sort = function (order) {
  return isCheerio(this) ? refill(this, sort.call(this.toArray(), order)) : sort.call(this, order);
};
Function.prototype.apply = function apply(self, list) {
  return Reflect.apply(this, self, isCheerio(list) ? list.toArray() : (list ?? []));
};

const WHOLE_FN = {
  get() {
    for (const name of handOverMethods()) fn[name] = unbound(name);
    return fn;
  },
};

function predicateOf(match) {
  if (typeof match === 'function') return (item, i) => Boolean(match.call(item, i, item));
  const matches = new Set(isCheerio(match) ? match.toArray() : [match]);
  return (item) => matches.has(item);
}

function kept(selection, match, method) {
  return typeof match === 'string'
    ? matching(selection, match, method)
    : derive(selection, selection.toArray().filter(predicateOf(match)));
}

Object.assign(fn, {
  cheerio: '[cheerio object]',

  contents() { return derive(this, this.toArray().flatMap((node) => node?.children ?? [])); },

  filter(match) { return kept(this, match, 'filter'); },
  is(match) {
    return typeof match === 'string' ? matching(this, match, 'is').length > 0 : this.toArray().some(predicateOf(match));
  },
  not(match) {
    const dropped = predicateOf(kept(this, match, 'not'));
    return derive(this, this.toArray().filter((item) => !dropped(item)));
  },
  has(target) {
    return kept(this, typeof target === 'string' ? target : (_, node) => contains(node, target), 'has');
  },

  each(visit) {
    const items = this.toArray();
    for (let i = 0; i < items.length && visit.call(items[i], i, items[i]) !== false; i++);
    return this;
  },
  map(change) {
    return derive(this, this.toArray().flatMap((item, i) => change.call(item, i, item) ?? []));
  },

  slice(start, end) { return derive(this, this.toArray().slice(start, end)); },
  splice(...args) {
    const items = this.toArray();
    const removed = items.splice(...args);
    refill(this, items);
    return removed;
  },
  index(target) {
    if (target == null) return siblingIndex(this[0]);
    if (typeof target === 'string') return query(this._root, target).toArray().indexOf(this[0]);
    return this.toArray().indexOf(isCheerio(target) ? target[0] : target);
  },

  end() { return this.prevObject ?? derive(this, []); },
  add(other, context) { return derive(this, sorted([...this, ...query(this._root, other, context)])); },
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

function refuseXml(options, method) {
  if (options?.xml || options?.xmlMode) throw new Error(`$.${method}() has no xml mode in the sandbox`);
}

function dollarFor(root) {
  const $ = (selector, context) => query(root, selector, context);
  Object.defineProperties($, { fn: WHOLE_FN, prototype: WHOLE_FN });
  return Object.assign($, {
    contains: (container, node) => contains(container, node),
    root: () => $(root),
    text: (nodes) => textOf(nodes ?? root),
    html(nodes, options) {
      const onlyOptions = typeof nodes === 'object' && nodes?.length === undefined && !isNode(nodes);
      refuseXml(onlyOptions ? nodes : options, 'html');
      return outerHtml($(onlyOptions ? root : (nodes ?? root)));
    },
    extract: (fields) => $(root).extract(fields),
    load(html, options, isDocument = true) {
      if (html == null) throw new Error('$.load() expects a string');
      refuseXml(options, 'load');
      const markup = typeof html === 'string' ? html : outerHtml($(html));
      return dollarFor(isDocument ? parseDocument(markup) : fragment(markup));
    },
  });
}

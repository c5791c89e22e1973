// Reading and changing what elements hold.

const { isHtml, innerHtml, place, detach, copiesOf, createText } = host;

function nodesIn(content) {
  if (content == null) return [];
  if (typeof content === 'string') return fragment(content).children;
  if (isNode(content)) return [content];
  if (content.length === undefined) throw new TypeError(`Expected HTML, a node or a selection, not ${content}`);
  return Array.from(content).flatMap(nodesIn);
}

/** The last target gets the nodes themselves, and the others get copies. */
function nodesFor(selection, i, content) {
  const nodes = nodesIn(content);
  return i < selection.length - 1 ? copiesOf(nodes) : nodes;
}

function eachParent(selection, visit) {
  selection.toArray().forEach((node, i) => isParent(node) && visit(node, i));
  return selection;
}

function innermost(node) {
  const child = node.children.find(isTag);
  return child ? innermost(child) : node;
}

function wrapEach(selection, wrapper, wrapOne) {
  selection.toArray().forEach((node, i) => {
    let given = computed(wrapper, node, i, node);
    if (typeof given === 'string' && !isHtml(given)) given = query(selection._root, given).clone();
    const [outer] = nodesFor(selection, i, given);
    if (isParent(outer)) wrapOne(node, outer, innermost(outer));
  });
  return selection;
}

function insertCopies(selection, where, target) {
  const targets = query(selection._root, target).toArray();
  selection.remove();
  return derive(selection, targets.filter((node) => node.parent).flatMap((node) => {
    const copies = copiesOf(selection);
    place(node, where, copies);
    return copies;
  }));
}

for (const where of ['append', 'prepend', 'before', 'after']) {
  fn[where] = function (...content) {
    return eachParent(this, (node, i) => {
      const given = typeof content[0] === 'function' ? content[0].call(node, i, innerHtml(node)) : content;
      place(node, where, nodesFor(this, i, given));
    });
  };
}

function setText(selection, value) {
  return eachParent(selection, (node, i) => place(node, 'fill', createText(`${computed(value, node, i, textOf(node))}`)));
}

Object.assign(fn, {
  html(value) {
    if (value === undefined) return isParent(this[0]) ? innerHtml(this[0]) : null;
    return eachParent(this, (node) => place(node, 'fill', isCheerio(value) ? value : fragment(`${value}`, node).children));
  },
  toString() { return outerHtml(this); },

  clone() { return derive(this, copiesOf(this)); },
  empty() { return eachParent(this, (node) => place(node, 'fill', [])); },
  remove(selector) {
    detach(selector ? kept(this, selector, 'remove') : this);
    return this;
  },
  replaceWith(content) {
    this.toArray().forEach((node, i) => node.parent && place(node, 'replace', nodesIn(computed(content, node, i, node))));
    return this;
  },

  appendTo(target) {
    query(this._root, target).append(this);
    return this;
  },
  prependTo(target) {
    query(this._root, target).prepend(this);
    return this;
  },
  insertBefore(target) { return insertCopies(this, 'before', target); },
  insertAfter(target) { return insertCopies(this, 'after', target); },

  wrap(wrapper) {
    return wrapEach(this, wrapper, (node, outer, inner) => {
      if (!node.parent) return;
      place(node, 'replace', [outer]);
      place(inner, 'fill', [node]);
    });
  },
  wrapInner(wrapper) {
    return wrapEach(this, wrapper, (node, outer, inner) => {
      if (!isParent(node)) return;
      place(inner, 'fill', node.children);
      place(node, 'fill', [outer]);
    });
  },
  wrapAll(wrapper) {
    if (this.length === 0) return this;
    const outer = query(this._root, computed(wrapper, this[0], 0, this[0])).insertBefore(this[0]).toArray().findLast(isTag);
    if (outer) place(innermost(outer), 'append', this);
    return this;
  },
  unwrap(selector) {
    for (const parent of this.parent(selector)) {
      if (parent.name !== 'body') place(parent, 'replace', parent.children);
    }
    return this;
  },
});

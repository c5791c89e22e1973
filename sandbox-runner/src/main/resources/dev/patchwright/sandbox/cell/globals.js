// The world that a parser sees, and the way in for Java.

const { print, random, deliver, rejected } = host;

function shown(value) {
  if (typeof value !== 'object' || value === null || value instanceof Error || isCheerio(value)) return String(value);
  try {
    return isNode(value) ? outerHtml(value) : JSON.stringify(value);
  } catch {
    return '[object]';
  }
}

function stopClock(now) {
  const RealDate = Date;
  RealDate.now = () => now;
  globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (_, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [now], target),
    apply: () => new RealDate(now).toString(),
  });
}

const log = (...values) => void print(values.map(shown).join(' '));
const console = { log, info: log, warn: log, error: log, debug: log, trace: log, dir: log, table: log };
const module = { exports: {} };
Object.assign(globalThis, { URL, URLSearchParams, console, module, exports: module.exports });
// The weak ones refuse a node as a key, and no run lasts long enough to tell them from these.
Object.assign(globalThis, { WeakMap: Map, WeakSet: Set });
Math.random = () => random();
stopClock(host.now);

return {
  undefined,
  isUndefined: (value) => value === undefined,
  array: (...items) => items,
  boolean: Boolean,
  number: Number,
  string: String,
  attribs: attribsOf,
  attributes: (node) => attributeNames(node).map((name) => ({ name, value: attribute(node, name) })),
  replaceAttribs,
  predicateOf,
  setAttr,
  setText,
  stack: () => new Error().stack,
  fail(message) { throw new Error(message); },
  overflow() { throw new RangeError('Maximum call stack size exceeded'); },
  run(declared, exported = module.exports) {
    const parse = [exported?.parse, exported?.default, exported, declared].find((it) => typeof it === 'function');
    if (!parse) return false;
    const records = parse(dollarFor(host.document[0]), { url: host.url, fetchedAt: host.fetchedAt });
    if (records instanceof Promise) records.then((value) => deliver(value), (error) => rejected(`${error}`));
    else deliver(records);
    return true;
  },
};

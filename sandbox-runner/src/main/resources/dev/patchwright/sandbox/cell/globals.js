// The world that a parser sees, and the way in for Java.

const { print, random, deliver, rejected } = host;

function shown(value) {
  if (typeof value !== 'object' || value === null || value instanceof Error || isCheerio(value)) return String(value);
  try {
    return isNode(value) ? outerHtml(value.__id) : JSON.stringify(value);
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
Math.random = () => random();
stopClock(host.now);

return {
  stack: () => new Error().stack,
  fail(message) { throw new Error(message); },
  run(declared, exported = module.exports) {
    const parse = [exported?.parse, exported?.default, exported, declared].find((it) => typeof it === 'function');
    if (!parse) return false;
    const records = parse(dollarFor(nodeOf(0)), { url: host.url, fetchedAt: host.fetchedAt });
    if (records instanceof Promise) records.then((value) => deliver(value), (error) => rejected(`${error}`));
    else deliver(records);
    return true;
  },
};

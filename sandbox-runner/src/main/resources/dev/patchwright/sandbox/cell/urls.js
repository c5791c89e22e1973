// URL and URLSearchParams. Java parses, with the code that the engine resolves links with.

const { resolveUrl, urlPart, withUrlPart, formEncode, formDecode } = host;

const LINK = Symbol('link');

function pairsOf(search) {
  return search.replace(/^\?/, '').split('&').filter(Boolean).map((pair) => {
    const [name, ...value] = pair.split('=');
    return [formDecode(name), formDecode(value.join('='))];
  });
}

class URLSearchParams {
  #pairs;
  #url;

  constructor(init = '') {
    const given = typeof init === 'object' && init !== null
      ? (Symbol.iterator in init ? [...init] : Object.entries(init))
      : pairsOf(`${init}`);
    this.#pairs = given.map(([name, value]) => [`${name}`, `${value}`]);
  }

  [LINK](url) {
    this.#url = url;
    return this;
  }
  #read() { return this.#url ? pairsOf(this.#url.search) : this.#pairs; }
  #write(pairs) {
    if (this.#url) this.#url.search = new URLSearchParams(pairs).toString();
    else this.#pairs = pairs;
  }
  #is = (name, value) => (pair) => pair[0] === `${name}` && (value === undefined || pair[1] === `${value}`);

  get size() { return this.#read().length; }
  get(name) { return this.getAll(name)[0] ?? null; }
  getAll(name) { return this.#read().filter(this.#is(name)).map(([, value]) => value); }
  has(name, value) { return this.#read().some(this.#is(name, value)); }
  append(name, value) { this.#write([...this.#read(), [`${name}`, `${value}`]]); }
  delete(name, value) { this.#write(this.#read().filter((pair) => !this.#is(name, value)(pair))); }
  set(name, value) {
    const first = this.#read().findIndex(this.#is(name));
    this.delete(name);
    this.#write(this.#read().toSpliced(first < 0 ? Infinity : first, 0, [`${name}`, `${value}`]));
  }
  sort() { this.#write(this.#read().toSorted(([a], [b]) => (a < b ? -1 : Number(a > b)))); }
  forEach(visit, self) { this.#read().forEach(([name, value]) => visit.call(self, value, name, this)); }
  keys() { return this.#read().map(([name]) => name).values(); }
  values() { return this.#read().map(([, value]) => value).values(); }
  entries() { return this.#read().map((pair) => [...pair]).values(); }
  [Symbol.iterator]() { return this.entries(); }
  toString() { return this.#read().map((pair) => pair.map((text) => formEncode(text)).join('=')).join('&'); }
}

const resolved = (url, base) => resolveUrl(`${url}`, base === undefined ? null : `${base}`);

class URL {
  #href;

  constructor(url, base) {
    this.#href = resolved(url, base);
    if (this.#href == null) throw new TypeError(`Invalid URL: ${url}`);
  }

  static canParse(url, base) { return resolved(url, base) != null; }
  static parse(url, base) { return URL.canParse(url, base) ? new URL(url, base) : null; }

  get href() { return this.#href; }
  set href(url) { this.#href = new URL(url).href; }
  get origin() { return urlPart(this.#href, 'origin'); }
  get searchParams() { return new URLSearchParams()[LINK](this); }
  toString() { return this.#href; }
  toJSON() { return this.#href; }

  static {
    for (const part of ['protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash']) {
      Object.defineProperty(this.prototype, part, {
        get() { return urlPart(this.#href, part); },
        set(value) { this.#href = withUrlPart(this.#href, part, `${value}`); },
      });
    }
  }
}

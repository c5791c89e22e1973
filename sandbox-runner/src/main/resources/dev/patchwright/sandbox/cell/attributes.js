// Attributes, and what cheerio keeps in them: classes, styles, data and form values.

const { property, innerText } = host;

const BOOLEAN = /^(?:autofocus|autoplay|async|checked|controls|defer|disabled|hidden|loop|multiple|open|readonly|required|scoped|selected)$/i;

const wordsOf = (text) => (text ?? '').split(/\s+/).filter(Boolean);
const writeAttribute = (node, name, value) => setAttribute(node, name, value === null ? null : `${value}`);
const computed = (value, node, i, old) => (typeof value === 'function' ? value.call(node, i, old) : value);

function eachTag(selection, visit) {
  selection.toArray().forEach((node, i) => isTag(node) && visit(node, i));
  return selection;
}

/** The setters take a name and a value, or an object of both. */
function setEach(selection, name, value, write) {
  const entries = typeof name === 'object' ? Object.entries(name) : [[name, value]];
  return eachTag(selection, (node, i) => entries.forEach(([key, given]) => write(node, key, given, i)));
}

function changeClasses(selection, names, change) {
  return eachTag(selection, (node, i) => {
    const old = attribute(node, 'class') ?? '';
    const changed = wordsOf(computed(names, node, i, old)).reduce(change, wordsOf(old)).join(' ');
    if (changed !== wordsOf(old).join(' ')) writeAttribute(node, 'class', changed);
  });
}
const withClass = (classes, name) => (classes.includes(name) ? classes : [...classes, name]);
const withoutClass = (classes, name) => classes.filter((other) => other !== name);

function stylesOf(node) {
  const styles = {};
  let name;
  for (const part of (attribute(node, 'style') ?? '').trim().split(';')) {
    const colon = part.indexOf(':');
    if (colon > 0 && colon < part.length - 1) {
      name = part.slice(0, colon).trim();
      styles[name] = part.slice(colon + 1).trim();
    } else if (name !== undefined && part.trim()) {
      styles[name] += `;${part.trimEnd()}`;
    }
  }
  return styles;
}

function writeStyle(node, name, given, i) {
  const styles = stylesOf(node);
  const value = computed(given, node, i, styles[name]);
  if (value === '') delete styles[name];
  else if (value != null) styles[name] = value;
  writeAttribute(node, 'style', Object.entries(styles).map(([key, text]) => `${key}: ${text};`).join(' '));
}

const dataOf = (node) => (node.data ??= {});

function dataValue(text) {
  if (text === String(Number(text))) return Number(text);
  try {
    return /^(?:null|true|false|\{[^]*\}|\[[^]*\])$/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function allData(node) {
  const data = dataOf(node);
  for (const [name, text] of Object.entries(node.attribs)) {
    const key = name.slice('data-'.length).replace(/[._-](\w|$)/g, (_, letter) => letter.toUpperCase());
    if (name.startsWith('data-') && !Object.hasOwn(data, key)) data[key] = dataValue(text);
  }
  return data;
}

function readProp(selection, name) {
  const node = selection[0];
  if (name === 'textContent') return textOf(node);
  if (name === 'innerText') return innerText(node);
  if (name === 'outerHTML') return outerHtml(node);
  if (name === 'innerHTML') return selection.html();
  if (!isTag(node)) return undefined;
  if (name === 'tagName' || name === 'nodeName') return node.name.toUpperCase();
  if (name === 'style') {
    const names = Object.keys(stylesOf(node));
    return { ...stylesOf(node), ...names, length: names.length };
  }
  if (Object.hasOwn(node, name)) return node[name];
  const value = property(node, name);
  return BOOLEAN.test(name) ? value !== undefined : value;
}

function selectValue(selection, value) {
  if (value === undefined) {
    const chosen = selection.find('option:selected');
    return selection.attr('multiple') ? chosen.toArray().map((node) => textOf(node)) : chosen.attr('value');
  }
  const wanted = [value].flat().map(String);
  return selection.find('option').attr('selected', function () {
    return wanted.includes(attribute(this, 'value')) ? '' : null;
  }).end();
}

/** Every form of `attr` but the reading of one attribute. */
function setAttr(selection, args) {
  const [name, value] = args;
  if (typeof name === 'object' || value !== undefined) {
    return setEach(selection, name, value, (node, key, given, i) =>
      writeAttribute(node, key, computed(given, node, i, attribute(node, key))));
  }
  if (args.length > 1) return selection;
  return name ? selection.attr(`${name}`) : selection[0]?.attribs;
}

Object.assign(fn, {
  removeAttr(names) {
    return eachTag(this, (node) => wordsOf(names).forEach((name) => writeAttribute(node, name, null)));
  },
  prop(name, value) {
    if (typeof name !== 'object' && value === undefined) return typeof name === 'string' && this.length > 0 ? readProp(this, name) : undefined;
    return setEach(this, name, value, (node, key, given, i) => {
      const next = computed(given, node, i, readProp(derive(this, [node]), key));
      if (Object.hasOwn(node, key)) node[key] = next;
      else writeAttribute(node, key, BOOLEAN.test(key) ? (next ? '' : null) : `${next}`);
    });
  },
  data(name, value) {
    if (!isTag(this[0])) return undefined;
    if (name == null) return allData(this[0]);
    if (typeof name === 'object' || value !== undefined) {
      return setEach(this, name, value, (node, key, given) => (dataOf(node)[key] = given));
    }
    const data = dataOf(this[0]);
    if (Object.hasOwn(data, name)) return data[name];
    const text = attribute(this[0], `data-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`, 'data', name);
    return text == null ? undefined : (data[name] = dataValue(text));
  },
  val(value) {
    const name = this[0]?.tagName;
    if (name === 'textarea') return this.text(value);
    if (name === 'select') return selectValue(this, value);
    if (!['input', 'option', 'button'].includes(name)) return value === undefined || name ? undefined : this;
    return value === undefined ? this.attr('value') : this.attr('value', value);
  },
  css(name, value) {
    if (value != null || (typeof name === 'object' && !Array.isArray(name))) return setEach(this, name, value, writeStyle);
    if (!isTag(this[0])) return undefined;
    const styles = stylesOf(this[0]);
    if (!Array.isArray(name)) return name === undefined ? styles : styles[name];
    return Object.fromEntries(name.filter((key) => key in styles).map((key) => [key, styles[key]]));
  },

  addClass(names) { return changeClasses(this, names, withClass); },
  removeClass(names) { return arguments.length === 0 ? this.attr('class', '') : changeClasses(this, names, withoutClass); },
  toggleClass(names, on) {
    return changeClasses(this, names, (classes, name) =>
      ((on ?? !classes.includes(name)) ? withClass : withoutClass)(classes, name));
  },
});

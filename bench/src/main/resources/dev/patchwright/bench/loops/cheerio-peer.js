// node cheerio-peer.js URL [RUNS] runs parser.js on page.html with the real cheerio.
// With RUNS it runs warm and unsandboxed; without, once in a vm context.
const fs = require('node:fs');
const vm = require('node:vm');
const { load } = require('cheerio');

const [url, runs] = process.argv.slice(2);
const source = fs.readFileSync('parser.js', 'utf8');
const html = fs.readFileSync('page.html', 'utf8');
const millis = [];
let rows;

if (runs) {
  const parse = new Function(`${source}; return parse;`)();
  for (let run = 0; run < Number(runs); run++) {
    const start = performance.now();
    rows = parse(load(html), { url });
    millis.push(performance.now() - start);
  }
} else {
  rows = vm.runInNewContext(`${source}; parse($, page)`, { $: load(html), page: { url }, URL });
}
console.log(JSON.stringify({ rows, millis }));

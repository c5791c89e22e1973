// What htmx does not do by itself. It writes only text into the page, never markup.
'use strict';

const on = (type, listener) => document.addEventListener(type, listener);
const byId = (id) => document.getElementById(id);

// A page is refreshed by fetching it again. Only the regions that differ are replaced, and what was
// open or had the focus stays so.
function keepRegionsSteady() {
  const served = new Map([...document.querySelectorAll('[hx-swap-oob]')].map((it) => [it.id, it.innerHTML]));
  const open = new Set();
  let hadFocus = null;
  on('htmx:oobBeforeSwap', ({ detail }) => {
    const region = detail.target;
    const html = detail.fragment.firstElementChild.innerHTML;
    detail.shouldSwap = served.get(region.id) !== html;
    if (!detail.shouldSwap) return;
    served.set(region.id, html);
    for (const it of region.querySelectorAll('details[open][id]')) open.add(it.id);
    if (region.contains(document.activeElement)) hadFocus = document.activeElement;
  });
  on('htmx:afterSettle', () => {
    // A drawer can be away while the repair works, and is opened when it is back.
    for (const drawer of [...open].map(byId).filter(Boolean)) {
      drawer.open = true;
      open.delete(drawer.id);
    }
    if (hadFocus && document.activeElement === document.body) {
      (byId(hadFocus.id) ?? document.querySelector('.verdict h2') ?? byId('main')).focus();
    }
    hadFocus = null;
  });
}

// A browser allows a server six connections, so a hidden tab gives its stream up.
function followEvents(address) {
  let stream;
  let pending;
  const refresh = () => {
    pending ??= setTimeout(() => {
      pending = undefined;
      htmx.trigger(document.body, 'changed');
    }, 40);
  };
  const connect = () => {
    stream?.close();
    if (document.hidden) return;
    stream = new EventSource(address);
    stream.onmessage = ({ lastEventId }) => {
      address.searchParams.set('after', lastEventId);
      refresh();
    };
    // The browser tries again by itself, unless it was answered with an error.
    stream.onerror = () => stream.readyState === EventSource.CLOSED && setTimeout(connect, 5000);
  };
  on('visibilitychange', connect);
  connect();
}

function showTimesAsAges() {
  const words = new Intl.RelativeTimeFormat('en', { style: 'short' });
  const units = [['day', 86400], ['hour', 3600], ['minute', 60]];
  const update = () => {
    for (const time of document.querySelectorAll('time')) {
      const age = (Date.now() - Date.parse(time.dateTime)) / 1000;
      const [unit, seconds] = units.find(([, length]) => age >= length) ?? [];
      time.textContent = unit ? words.format(-Math.floor(age / seconds), unit).replace('.', '') : 'just now';
    }
  };
  on('htmx:afterSwap', update);
  setInterval(update, 30000);
  update();
}

function guardRequests(csrfToken) {
  const notice = byId('notice');
  const tell = (text, cause) => {
    notice.hidden = false;
    notice.cause = cause;
    notice.firstElementChild.textContent = text;
  };
  notice.lastElementChild.addEventListener('click', () => (notice.hidden = true));
  on('htmx:configRequest', ({ detail }) => (detail.headers['X-CSRF-Token'] = csrfToken));
  on('htmx:confirm', (event) => {
    const { verb, elt } = event.detail;
    if (verb !== 'post') return;
    // A second click while the first is under way must not roll back twice.
    if (elt.classList.contains('htmx-request')) event.preventDefault();
    notice.hidden = true;
  });
  on('htmx:afterRequest', ({ detail: { elt, xhr, successful } }) => {
    if (successful && notice.cause === elt) notice.hidden = true;
    if (xhr.status < 400) return;
    const explained = xhr.getResponseHeader('Content-Type')?.includes('problem+json');
    tell(explained ? JSON.parse(xhr.responseText).detail : `The server answered ${xhr.status}. Try again.`, elt);
  });
  on('htmx:sendError', ({ detail }) => tell('Patchwright can’t be reached, so this page may be out of date.', detail.elt));
}

function assistForms() {
  on('input', ({ target }) => {
    const { ticks } = target.dataset;
    if (ticks) byId(ticks).checked = true;
    const hint = target.selectedOptions?.[0].dataset.hint;
    if (hint) byId(target.getAttribute('aria-describedby')).textContent = hint;
    const outdated = target.closest('[data-outdates]')?.dataset.outdates;
    if (outdated) byId(outdated).replaceChildren();
  });
}

// A sign-in link's code leaves the address bar and the history before it is used.
function signInByLink(form) {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, '', location.pathname + location.search);
  form.elements.token.type = 'hidden';
  form.elements.token.value = code;
  form.elements.link.value = 'true';
  form.submit();
}

if (byId('sign-in')) signInByLink(byId('sign-in'));
if (byId('main')) {
  keepRegionsSteady();
  showTimesAsAges();
  guardRequests(document.querySelector('[data-csrf]').dataset.csrf);
  assistForms();
}
if (byId('live')) followEvents(new URL(byId('live').dataset.events, location));

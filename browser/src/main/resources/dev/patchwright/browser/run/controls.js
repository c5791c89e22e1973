// What can be clicked on whatever floats over the page, or anywhere in a stray window.
// Each control comes with selectors for it, sturdiest first.
(anywhere) => {
  const floats = (node) =>
    node !== null &&
    (node.matches('dialog, [role=dialog], [role=alertdialog]') ||
      getComputedStyle(node).position === 'fixed' ||
      (getComputedStyle(node).position === 'absolute' && getComputedStyle(node).zIndex > 0) ||
      floats(node.parentElement));
  const own = (node) =>
    node.id ? '#' + CSS.escape(node.id) : node.localName + [...node.classList].map((name) => '.' + CSS.escape(name)).join('');
  const scope = (node) => {
    const holder = node.parentElement.closest('[id], [class], dialog');
    return holder ? own(holder) + ' ' : '';
  };
  const clickable = (node) =>
    node.matches('a, button, [role=button], [onclick], input[type=button], input[type=submit], input[type=image]') ||
    (getComputedStyle(node).cursor === 'pointer' && getComputedStyle(node.parentElement).cursor !== 'pointer');

  const controls = [];
  for (const node of document.querySelectorAll('body *')) {
    const box = node.getBoundingClientRect();
    const x = Math.round(box.x + box.width / 2);
    const y = Math.round(box.y + box.height / 2);
    if (box.width && clickable(node) && node.contains(document.elementFromPoint(x, y)) && (anywhere || floats(node))) {
      const text = (node.innerText || '').trim().replace(/\s+/g, ' ');
      // A bare tag could match something else on a day without the popup.
      const selectors = node.id ? [own(node)] : [];
      if (text) selectors.push(`${scope(node)}${own(node)}:text-is(${JSON.stringify(text)})`);
      if (scope(node) || node.className) selectors.push(scope(node) + own(node));
      controls.push({ label: node.ariaLabel || text || node.value || node.title || own(node), x, y, selectors });
    }
  }
  return controls;
}

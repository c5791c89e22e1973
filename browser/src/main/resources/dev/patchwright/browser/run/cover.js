// Names the outermost element that lies over the target, or gives null.
(target) => {
  const box = target.getBoundingClientRect();
  let cover = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (cover === null || target.contains(cover) || cover.contains(target)) return null;
  while (!cover.parentElement.contains(target)) cover = cover.parentElement;
  return cover.localName + (cover.id ? '#' + cover.id : cover.classList.length ? '.' + cover.classList[0] : '');
}

function parse($, page) {
  return $('.listing > .job h2 a').toArray().map((anchor) => ({
    title: $(anchor).text().trim(),
    link: new URL($(anchor).attr('href'), page.url).href,
  }));
}

function parse($, page) {
  return $('.listing > .job').toArray().map((card) => ({
    title: $(card).find('h2').text().trim(),
    link: new URL($(card).find('a.apply').attr('href'), page.url).href,
  }));
}

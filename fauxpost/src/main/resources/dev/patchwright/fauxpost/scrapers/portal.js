// Reads the results window of the Fauxpost records portal.
function parse($, page) {
  // The first row holds the column names, in ordinary cells.
  return $('#results tr').slice(1).toArray().map((row) => {
    const cell = (column) => $(row).find('td').eq(column).text().trim();
    return {
      title: cell(0),
      company: cell(1),
      location: cell(2),
      salary: Number(cell(3).replace(/\D/g, '')),
      posted: cell(4),
      link: new URL($(row).find('a').attr('href'), page.url).href,
      tags: cell(5).split('; '),
      equity: cell(6) || null,
    };
  });
}

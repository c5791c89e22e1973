// Reads the open roles from the Fauxpost job board.
function parse($, page) {
  return $('.listing > .job').toArray().map((element) => {
    const job = $(element);
    // The facts have no classes of their own: place, hours, pay.
    const facts = job.find('.facts li');
    return {
      title: job.find('h2').text().trim(),
      company: job.find('.job-head .company').text().trim(),
      location: facts.eq(0).text().trim(),
      salary: Number(facts.eq(2).text().replace(/\D/g, '')),
      posted: job.find('time').attr('datetime'),
      link: new URL(job.find('a.apply').attr('href'), page.url).href,
      tags: job.find('.tags li').toArray().map((tag) => $(tag).text().trim()),
      equity: job.find('.equity').text().trim() || null, // few roles offer any
    };
  });
}

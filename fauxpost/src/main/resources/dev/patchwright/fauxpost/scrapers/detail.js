// Reads one role's own page on Fauxpost.
function parse($) {
  const job = $('.listing > .job');
  const texts = (selector) => job.find(selector).toArray().map((item) => $(item).text().trim());
  // The facts have no classes of their own: place, hours, pay.
  const facts = job.find('.facts li');
  return [{
    title: job.find('h2').text().trim(),
    company: job.find('.job-head .company').text().trim(),
    location: facts.eq(0).text().trim(),
    salary: Number(facts.eq(2).text().replace(/\D/g, '')),
    posted: job.find('time').attr('datetime'),
    tags: texts('.tags li'),
    summary: job.find('.summary').text().trim(),
    perks: texts('.perks li'),
  }];
}

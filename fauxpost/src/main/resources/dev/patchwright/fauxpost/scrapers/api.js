// Reads Fauxpost's JSON endpoint, whose reply is the text of the page.
function parse($, page) {
  const reply = JSON.parse($('body').text());
  return reply.jobs.map((job) => ({
    title: job.title,
    company: job.company,
    location: job.location,
    salary: job.salary,
    posted: job.posted,
    link: new URL(job.path, page.url).href,
    tags: job.tags,
    equity: job.equity ?? null, // left out where a role offers none
  }));
}

function parse($) {
  const reply = JSON.parse($('body').text());
  return reply.jobs.map(({ title, company }) => ({ title, company }));
}

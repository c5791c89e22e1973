function parse($) {
  return [{
    summary: $('.summary').text().trim(),
    perks: $('.perks li').toArray().map((perk) => $(perk).text().trim()),
  }];
}

package dev.patchwright.engine.induce.single.subject;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.patchwright.engine.select.ClassNames;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What pages about one thing commonly state, and what schema.org, Open Graph and web designers call
 * it. It only ranks readings: a field that is none of these is matched by the words of its name.
 */
public enum Topic {
  RATING_COUNT(
      "(?:ratings?|reviews?|votes?)(?:count|total)|(?:num|numberof)(?:ratings|reviews)|votes",
      "aggregateRating.ratingCount ratingcount aggregaterating.reviewcount reviewcount",
      "ratings?count|reviews?count|votes"),
  RATING(
      "(?:average|avg)?ratings?(?:value)?|stars|score",
      "aggregateRating.ratingValue ratingvalue",
      "rating|stars|score"),
  IMAGE(
      ".*(?:image|photo|picture|thumbnail|img)s?(?:url|src)?|cover",
      "image og:image twitter:image og:image:secure_url twitter:image:src thumbnailurl",
      "image|photo|picture|hero|cover"),
  SUBHEADINGS(
      "sub(?:head|title)s|(?:sub)?(?:headings|headlines)|crossheads", "", "subhead|crosshead"),
  SUMMARY(
      "summary|dek|deck|lead|lede|intro|teaser|standfirst|subtitle|excerpt|abstract",
      "description og:description twitter:description",
      "summary|\\bde[c]?k\\b|\\ble(?:ad|de)\\b|intro|standfirst|subtitle|excerpt|abstract|preface"
          + "|description"),
  DESCRIPTION(
      ".*description|desc", "description og:description twitter:description", "descr|summary"),
  TITLE(
      "(?:product|recipe|article|job|page|event)?(?:title|name|headline|heading)",
      "name h1 headline title og:title twitter:title",
      "title|headline"),
  AUTHOR(
      "(?:author|creator|writer)s?(?:names?)?|byline|by",
      "author creator article:author parsely-author sailthru.author dc.creator",
      "author|byline|writer|creator|\\bautor|auteur"),
  INGREDIENTS("ingredients?(?:list)?", "recipeIngredient ingredients", "ingred|zutat"),
  INSTRUCTIONS(
      "(?:instructions?|steps|directions|method|preparation)(?:list)?",
      "recipeInstructions step",
      "instruction|\\bsteps?\\b|direction|method|prepara|zubereitung"),
  BODY(
      "paragraphs|body|content|text|article(?:body|text)",
      "articleBody",
      "paragraph|body|content|text\\b|prose"),
  CATEGORY(
      "categor(?:y|ies)|section|course|genre",
      "recipeCategory category articlesection article:section genre",
      "categor|course|breadcrumb"),
  CUISINE("cuisines?", "recipeCuisine", "cuisine"),
  KEYWORDS(
      "keywords?|tags?|topics?", "keywords article:tag news_keywords", "keyword|\\btags?\\b|topic"),
  MODIFIED(
      ".*(?:modified|updated).*",
      "dateModified article:modified_time og:updated_time",
      "modified|updated"),
  PUBLISHED(
      "date|.*(?:published|publishing|publication|posted|created|pubdate).*",
      "datePublished dateposted article:published_time datecreated uploaddate time",
      "publish|posted|\\bdate"),
  PRICE(
      "price|cost",
      "offers.price price product:price:amount og:price:amount offers.lowprice",
      "price"),
  CURRENCY(
      "(?:price)?currency",
      "offers.priceCurrency pricecurrency product:price:currency",
      "currency"),
  AVAILABILITY(
      "instock|available|availability",
      "offers.availability availability product:availability",
      "\\bin stock|availab"),
  YIELD("yields?|servings|serves|portions", "recipeYield", "yield|serving|serves|portion"),
  SITE("site(?:name)?|publisher", "og:site_name publisher", "publisher"),
  ADDRESS("(?:canonical)?(?:url|link)", "canonical og:url url", "canonical");

  private final Pattern fields;
  private final ImmutableList<String> slots;
  private final String property;
  private final Pattern words;

  Topic(String fields, String slots, String words) {
    this.fields = Pattern.compile(fields);
    this.slots =
        ImmutableList.copyOf(
            Splitter.on(' ').omitEmptyStrings().split(slots.toLowerCase(Locale.ROOT)));
    this.property = Splitter.on(' ').splitToList(slots).getFirst();
    this.words = Pattern.compile(words);
  }

  static Optional<Topic> of(String field) {
    String name = String.join("", ClassNames.words(field));
    return Arrays.stream(values())
        .filter(topic -> topic.fields.matcher(name).matches())
        .findFirst();
  }

  static boolean anyClaims(String slot) {
    return Arrays.stream(values()).anyMatch(topic -> topic.slots.contains(slot));
  }

  /** The slots that standards give it, the one most often meant first. */
  List<String> slots() {
    return slots;
  }

  /** Its path in schema.org, or empty. */
  String property() {
    return property;
  }

  /** Whether a class name or a label, as lower-case words with spaces between, speaks of it. */
  boolean isNamedIn(String phrase) {
    return words.matcher(phrase).find();
  }
}

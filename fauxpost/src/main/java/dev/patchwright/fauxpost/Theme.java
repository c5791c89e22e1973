package dev.patchwright.fauxpost;

import java.util.EnumSet;
import java.util.List;

/** Colours, type and shape. A redesign always gets another theme than the original's. */
enum Theme {
  ORIGINAL(
      "linear-gradient(120deg, #1e1b4b, #4338ca)",
      "#fff",
      "#f5f6fb",
      "#fff",
      "#191a2e",
      "#4338ca",
      Theme.SANS,
      12,
      Theme.SOFT),
  FOREST(
      "linear-gradient(120deg, #0b3b2e, #157a5b)",
      "#f0fdf4",
      "#f2f7f3",
      "#fff",
      "#12261e",
      "#0f6b4d",
      Theme.SANS,
      20,
      Theme.SOFT),
  GAZETTE("#f1e6d2", "#2b1d12", "#faf5ea", "#fffdf8", "#2b1d12", "#a23c14", Theme.SERIF, 2, "none"),
  MIDNIGHT(
      "radial-gradient(circle at 85% 0, #155e75, #0b1120 70%)",
      "#f0f9ff", "#0b1120", "#141d31", "#e6edf7", "#5fd4ee", Theme.SANS, 10, "none"),
  SUNSET(
      "linear-gradient(110deg, #9d174d, #d9480f)",
      "#fff",
      "#fff6f2",
      "#fff",
      "#33141d",
      "#be2a4b",
      Theme.SANS,
      16,
      Theme.SOFT),
  POSTER(
      "#ffd84d",
      "#17150f",
      "#fffbea",
      "#fff",
      "#17150f",
      "#1d3fd1",
      Theme.SANS,
      4,
      "3px 3px 0 #17150f"),
  PLUM(
      "linear-gradient(140deg, #1c1022, #58246b)",
      "#fdf4ff",
      "#170f1c",
      "#241830",
      "#f3eaf7",
      "#f0abfc",
      Theme.SERIF,
      14,
      "none");

  private static final String SANS = "Inter, system-ui, sans-serif";
  private static final String SERIF = "Charter, Georgia, 'Liberation Serif', serif";
  private static final String SOFT = "0 1px 2px #0000000a, 0 6px 16px -8px #0000001f";

  private final String css;

  Theme(
      String band,
      String onBand,
      String page,
      String card,
      String ink,
      String accent,
      String display,
      int radius,
      String shadow) {
    css =
        """
        :root { --band: %s; --on-band: %s; --page: %s; --card: %s; --ink: %s; --accent: %s;
          --display: %s; --radius: %spx; --shadow: %s;
          --soft: color-mix(in srgb, var(--ink) 66%%, var(--card));
          --line: color-mix(in srgb, var(--ink) 11%%, var(--card));
          --tint: color-mix(in srgb, var(--accent) 10%%, var(--card)); }\
        """
            .formatted(band, onBand, page, card, ink, accent, display, radius, shadow);
  }

  static Theme of(Tier tier, long seed) {
    return new Dice(seed, "theme of " + tier)
        .pick(List.copyOf(EnumSet.complementOf(EnumSet.of(ORIGINAL))));
  }

  /** How a redesign arranges the page, whatever its colours. */
  static String arrangement(Tier tier, long seed) {
    Dice dice = new Dice(seed, "arrangement of " + tier);
    return String.join(
        "\n",
        dice.pick(
            "",
            ".hero { text-align: center; }",
            ".headline { font-weight: 400; font-style: italic; }"),
        dice.pick("", ".bar, .hero, .content { max-width: 880px; }"),
        dice.pick(
            "",
            ".logo { border-radius: 50%; }",
            ".job-head { flex-direction: row-reverse; justify-content: space-between; }"),
        dice.pick(
            "",
            ".job-foot .apply { padding: 5px 12px; border-radius: var(--radius); background: var(--accent); color: var(--card); }"));
  }

  String css() {
    return css;
  }
}

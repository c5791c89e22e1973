package dev.patchwright.ui.demo;

import dev.patchwright.core.source.Source;
import java.util.List;
import java.util.Optional;

/** A site that breaks on request, and is watched as a source. */
public interface DemoSite {
  /** One way in which the site can break. */
  record Redesign(String id, String label, String description) {}

  /** The source that watches the site, as it stood when it was added. */
  Source source();

  List<Redesign> redesigns();

  /** Empty while the site has its original design. */
  Optional<Redesign> shown();

  /** The site's page as it is now. */
  String html();

  /** Shows another variant each time. */
  void show(Redesign redesign);

  void restore();

  /** Whether a model is configured, so that it can be asked to do the repair. */
  boolean hasModel();
}

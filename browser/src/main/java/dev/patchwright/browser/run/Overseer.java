package dev.patchwright.browser.run;

import dev.patchwright.core.browse.Sighting;
import dev.patchwright.workflows.fetch.Fetched;
import java.util.Optional;

/** What a run must ask of the rest of the product. */
public interface Overseer {

  /** Waits for the host's turn, and gives the objection to opening the address, if there is one. */
  Optional<Fetched.Missed> clear(String url);

  Sighting.Advice advise(Sighting sighting);
}

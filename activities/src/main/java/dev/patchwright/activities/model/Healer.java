package dev.patchwright.activities.model;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.browse.Sighting;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.browse.HealWorkflow;

/** Shows a model a failed step's window, and asks which control closes the popup on it. */
public final class Healer implements HealWorkflow.Activities {
  private final Store store;
  private final ModelSettings settings;
  private final Consultant consultant;

  public Healer(Store store, ModelSettings settings, Consultant consultant) {
    this.store = store;
    this.settings = settings;
    this.consultant = consultant;
  }

  @Override
  public Sighting.Advice adviseOnPopup(Sighting sighting) {
    Source source = store.find(Tables.SOURCES, sighting.source()).orElse(null);
    if (source == null) {
      return new Sighting.Advice(null, "Steps must pass unaided when their source is added.");
    }
    try {
      Permission.demandFor(source);
      Form.Popup said =
          consultant.ask(
              new Consultant.Payer(source.name(), sighting.run()),
              settings.author(null),
              Purpose.HEALING,
              Prompt.of(Purpose.HEALING, sighting)
                  .showing(store.blobs().get(sighting.screenshot())),
              Form.Popup.class);
      return new Sighting.Advice(
          said.control() == 0 ? null : said.control(), Form.remark(said.seen()));
    } catch (UnusableAnswer | Refusal none) {
      return new Sighting.Advice(null, String.valueOf(none.getMessage()));
    }
  }
}

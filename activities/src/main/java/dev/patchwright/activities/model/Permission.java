package dev.patchwright.activities.model;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.ModelUse;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.rules.Repairs;
import org.jspecify.annotations.Nullable;

/**
 * Says before each call whether a repair may ask a model, so that turning them off acts at once.
 */
public interface Permission {
  /**
   * Leave to ask.
   *
   * @param author a model that stands in for the configured one
   */
  record Grant(Consultant.Payer payer, @Nullable String author) {}

  /** Throws a {@link Refusal} that says why not. */
  Grant grant(String repair);

  static Permission bySourceSettings(Store store) {
    return id -> {
      Repair repair = store.repair(id);
      if (!repair.state().open()) {
        throw Refusal.conflict(Repairs.alreadyClosed(repair));
      }
      demandFor(store.source(repair.source()));
      return new Grant(new Consultant.Payer(repair.source(), id), repair.dossier().model());
    };
  }

  /** Throws a {@link Refusal} where the source's pages may not be shown to a model. */
  static void demandFor(Source source) {
    Settings settings = source.settings();
    if (!settings.allowsModels()) {
      throw Refusal.conflict(
          "Models are off for this source%s. To turn them on, run `patchwright models %s on`."
              .formatted(
                  settings.models() == ModelUse.AUTO ? ", since it uses secrets or cookies" : "",
                  source.name()));
    }
  }
}

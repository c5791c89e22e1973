package dev.patchwright.workflows.fetch;

import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.PageRef;
import org.jspecify.annotations.Nullable;

/** Where a page is to come from. Where one was pushed, nothing is fetched. */
public record PageChoice(Request request, @Nullable PageRef pushed) {}

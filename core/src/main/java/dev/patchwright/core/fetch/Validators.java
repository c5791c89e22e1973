package dev.patchwright.core.fetch;

import org.jspecify.annotations.Nullable;

/**
 * What a server needs to answer that a page has not changed (RFC 9110, section 13).
 *
 * @param url where the redirects ended; the validators say nothing about any other address
 */
public record Validators(String url, @Nullable String etag, @Nullable String lastModified) {}

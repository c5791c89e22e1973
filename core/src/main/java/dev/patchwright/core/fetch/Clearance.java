package dev.patchwright.core.fetch;

/**
 * Leave for a browser to open an address now, and the terms on which it does.
 *
 * @param allowedHosts for the browser's own {@link AddressGuard}
 */
public record Clearance(String userAgent, String allowedHosts) {}

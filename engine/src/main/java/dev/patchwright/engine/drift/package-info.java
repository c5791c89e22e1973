/**
 * Judges a page and the live parser's run on it against what the source looked like while healthy.
 */
package dev.patchwright.engine.drift;

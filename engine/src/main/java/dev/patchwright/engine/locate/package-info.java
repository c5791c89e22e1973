/**
 * Facts about a page: where a value stands on it, in any spelling, and which part of it belongs to
 * a record. What follows from them is for drift, repair and proof to decide, each on its own.
 */
package dev.patchwright.engine.locate;

/** Finds the readings that give a known value or list. Start at {@code Search}. */
package dev.patchwright.engine.induce.single.search;

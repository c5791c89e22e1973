/** Learning, re-induction and suggestion for lists. Start at {@code ListSearch}. */
package dev.patchwright.engine.induce.list;

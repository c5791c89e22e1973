/**
 * Running totals. Each changes in the transaction of what it counts, so it is exact however many
 * processes write, and whichever of them is killed or retried.
 */
package dev.patchwright.store.tally;

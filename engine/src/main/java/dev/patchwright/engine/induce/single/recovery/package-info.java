/** Settles each field's value after a redesign. Start at {@code Reconstruction}. */
package dev.patchwright.engine.induce.single.recovery;

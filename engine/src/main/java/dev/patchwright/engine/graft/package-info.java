/**
 * Moves what re-induction found into the owner's parser, so that their constants, computed fields,
 * filters, limits and comments outlive a redesign that new literals alone can't mend.
 */
package dev.patchwright.engine.graft;

/** Where on the page each of a parser's values stands. */
package dev.patchwright.engine.proof.trace;

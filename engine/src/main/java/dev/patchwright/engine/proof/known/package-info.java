/** Whether a list's known records are read rightly, and what they prove of the others. */
package dev.patchwright.engine.proof.known;

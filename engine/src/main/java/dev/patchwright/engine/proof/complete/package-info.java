/** Whether a list has all its rows, each once, and no others. */
package dev.patchwright.engine.proof.complete;

/** The known record of a page about one thing. */
package dev.patchwright.engine.proof.thing;

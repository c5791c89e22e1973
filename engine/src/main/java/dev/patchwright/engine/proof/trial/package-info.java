/** What all checks share: the evidence, the habits of the live parser, and the report. */
package dev.patchwright.engine.proof.trial;

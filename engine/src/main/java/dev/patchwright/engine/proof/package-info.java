/**
 * The verifier. It looks at the page, the known records and a parser's output, and takes nothing on
 * a patcher's word: it shares facts with the patchers, but no conclusions.
 */
package dev.patchwright.engine.proof;

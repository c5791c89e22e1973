/** The places in and around a list's row from which a field may be read. */
package dev.patchwright.engine.induce.row;

/** Proposes CSS selectors, each priced by how likely a redesign is to break it. */
package dev.patchwright.engine.select;

/** Selectors from the top of a page, priced by their risks on the site's other pages. */
package dev.patchwright.engine.induce.single.route;

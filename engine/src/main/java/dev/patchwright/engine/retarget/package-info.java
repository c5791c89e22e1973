/** The cheapest repair: the owner's parser, with other selectors, attribute names and positions. */
package dev.patchwright.engine.retarget;

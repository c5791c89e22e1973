/**
 * Learning, re-induction and suggestion for pages about one thing: a recipe, an article, a product.
 * One example fits many readings, so most of this package ranks them.
 */
package dev.patchwright.engine.induce.single;

/**
 * Cheerio's selections and nodes, as objects that a script can hold. Scripts are interpreted, so
 * what parsers call for every row is written here, and only the rest in the library's scripts.
 */
package dev.patchwright.sandbox.cheerio;

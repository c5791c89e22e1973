/**
 * Everything that an operator can do, once. The API, the web pages and Slack only translate to and
 * from these classes, which throw a {@code Refusal} where they can't do as asked.
 */
package dev.patchwright.ui.desk;

/** The tools that format text, tables and pages. */
@NullMarked
package org.deckle.tools.format;

import org.jspecify.annotations.NullMarked;

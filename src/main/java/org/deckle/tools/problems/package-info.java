/** What Check Document finds, with no model. */
@NullMarked
package org.deckle.tools.problems;

import org.jspecify.annotations.NullMarked;

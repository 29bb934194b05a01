/** What the user or a macro can set, and the rules for each value. */
@NullMarked
package org.deckle.settings;

import org.jspecify.annotations.NullMarked;

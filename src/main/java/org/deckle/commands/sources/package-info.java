/** Opens the files that the user attaches. */
@NullMarked
package org.deckle.commands.sources;

import org.jspecify.annotations.NullMarked;

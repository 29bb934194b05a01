/** The command line, which runs the macro service in a headless office of its own. */
@NullMarked
package org.deckle.cli;

import org.jspecify.annotations.NullMarked;

/** Jobs that read every part of a text, and change nothing. */
@NullMarked
package org.deckle.commands.reading;

import org.jspecify.annotations.NullMarked;

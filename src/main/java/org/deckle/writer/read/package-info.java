/** What is read on demand: formatting, comments, changes and the selection. */
@NullMarked
package org.deckle.writer.read;

import org.jspecify.annotations.NullMarked;

/** The files that a user names for a command. */
@NullMarked
package org.deckle.commands.files;

import org.jspecify.annotations.NullMarked;

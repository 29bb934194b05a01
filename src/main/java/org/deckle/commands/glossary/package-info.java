/** The terms that a translation is to use. */
@NullMarked
package org.deckle.commands.glossary;

import org.jspecify.annotations.NullMarked;

/** Turns LaTeX into the language of LibreOffice Math. */
@NullMarked
package org.deckle.markdown.maths;

import org.jspecify.annotations.NullMarked;

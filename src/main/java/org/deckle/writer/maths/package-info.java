/** Formulas, which are documents of LibreOffice Math within the text. */
@NullMarked
package org.deckle.writer.maths;

import org.jspecify.annotations.NullMarked;

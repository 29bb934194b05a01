/** Turns the new objects that Markdown names into ones that can be made in this document. */
@NullMarked
package org.deckle.tools.objects;

import org.jspecify.annotations.NullMarked;

/**
 * Gives each state an {@code int} id, counting from 0, so that the algorithms can work on arrays. This is also known as
 * interning.
 *
 * <p>{@link Numbering} is for objects, {@link PackedNumbering} for {@code long}s and {@link PairNumbering} for pairs of
 * ids. {@link ArrayCheck} refuses states that an array would keep apart. The other classes serve
 * {@code Numbering}; {@link Packer} says how they fit together.
 */
@NullMarked
package dev.tinsel.api.internal.numbering;

import org.jspecify.annotations.NullMarked;

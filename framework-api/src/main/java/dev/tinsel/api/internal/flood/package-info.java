/** The distances between marked cells of a grid, by flood fill. Start reading at {@link DistanceTable}. */
@NullMarked
package dev.tinsel.api.internal.flood;

import org.jspecify.annotations.NullMarked;

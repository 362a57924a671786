/** The longest simple path. Start reading at {@link LongestRouteSearch}. */
@NullMarked
package dev.tinsel.api.internal.longest;

import org.jspecify.annotations.NullMarked;

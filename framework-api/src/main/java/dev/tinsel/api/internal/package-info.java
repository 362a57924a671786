/**
 * What lies behind the published API. Neither this package nor any below it is published: they may change in any
 * release.
 *
 * <p>This package holds the hook through which the runner observes searches. Those below hold the algorithms, and each
 * uses only those that come later in this list:
 *
 * <ol>
 *   <li>{@code longest}
 *   <li>{@code shortest}, {@code best}, {@code graph}, {@code cycle}, {@code flood}, {@code drift}
 *   <li>{@code numbering}
 *   <li>{@code support}
 * </ol>
 */
@NullMarked
package dev.tinsel.api.internal;

import org.jspecify.annotations.NullMarked;

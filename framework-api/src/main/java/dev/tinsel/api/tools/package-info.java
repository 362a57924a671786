/**
 * Small tools that many days need: {@link Pairs}, {@link NamedGraph}, {@link Point3}, {@link Memo}, {@link Counter},
 * {@link DisjointSets} and {@link Numbers}. Nothing takes or returns null, and arithmetic is exact or throws. In the
 * examples, a comment after a statement shows its value.
 *
 * <p>Plugins import this package with a star, so after its first release it gains no public top-level type: the name
 * could clash with one that they import in the same way.
 */
@NullMarked
package dev.tinsel.api.tools;

import org.jspecify.annotations.NullMarked;

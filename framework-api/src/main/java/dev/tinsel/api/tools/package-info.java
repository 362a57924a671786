/**
 * Small tools that many days need: {@link Pairs}, {@link Choices}, {@link NamedGraph}, {@link Point3}, {@link Memo},
 * {@link Counter}, {@link DisjointSets}, {@link Numbers} and {@link Hashes}. Nothing takes or returns null, and
 * arithmetic is exact or throws. In the examples, a comment after a statement shows its value.
 *
 * <p>Plugins import this package with a star, so a new name could clash with one that they import in the same way. A
 * new tool therefore joins an old type where one fits, and never takes a name that the JDK or a common library has.
 */
@NullMarked
package dev.tinsel.api.tools;

import org.jspecify.annotations.NullMarked;

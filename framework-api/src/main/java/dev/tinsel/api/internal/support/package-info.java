/**
 * What all algorithms share: counting and cancelling ({@link Progress}), the route that they return, and basic data
 * structures.
 */
@NullMarked
package dev.tinsel.api.internal.support;

import org.jspecify.annotations.NullMarked;

/**
 * What the kernel shares with the runner, and with nobody else: the hook through which searches are watched. This
 * package is not published, and may change in any release.
 */
@NullMarked
package dev.tinsel.api.internal;

import org.jspecify.annotations.NullMarked;

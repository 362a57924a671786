/**
 * The protocol by which plugin code is reached, and nothing that serves it. A {@link dev.tinsel.runner.core.host.Request}
 * yields events and then one reply, all of them plain records.
 */
@NullMarked
package dev.tinsel.runner.core.host;

import org.jspecify.annotations.NullMarked;

/** Carries records between two JVMs, on a way that no print can reach. */
@NullMarked
package dev.tinsel.runner.support.channel;

import org.jspecify.annotations.NullMarked;

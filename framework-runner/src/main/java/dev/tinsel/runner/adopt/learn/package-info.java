/** Learns from one day's answers how a project's days are entered, and tells when that is needed. */
@NullMarked
package dev.tinsel.runner.adopt.learn;

import org.jspecify.annotations.NullMarked;

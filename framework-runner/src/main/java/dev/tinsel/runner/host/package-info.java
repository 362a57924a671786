/** The one door to plugin code: {@link dev.tinsel.runner.host.Host}, its plain records, and its in-process implementation. */
@NullMarked
package dev.tinsel.runner.host;

import org.jspecify.annotations.NullMarked;

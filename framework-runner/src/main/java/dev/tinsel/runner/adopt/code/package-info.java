/** What the class files of an adopted day show, without running it. */
@NullMarked
package dev.tinsel.runner.adopt.code;

import org.jspecify.annotations.NullMarked;

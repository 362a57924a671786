/** Class loaders for jars and projects, and the rewriting of the classes that they load. */
@NullMarked
package dev.tinsel.runner.core.loading;

import org.jspecify.annotations.NullMarked;

/** Runs as they happen and as they end: progress, tables, Markdown and JSON. Nothing here judges a result. */
@NullMarked
package dev.tinsel.runner.core.report;

import org.jspecify.annotations.NullMarked;

/** Results as tables, Markdown and JSON. Nothing here decides anything about a result. */
@NullMarked
package dev.tinsel.runner.report;

import org.jspecify.annotations.NullMarked;

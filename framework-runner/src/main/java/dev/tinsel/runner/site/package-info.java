/** adventofcode.com: its calendar, its pages and its manners. No other package touches the network. */
@NullMarked
package dev.tinsel.runner.site;

import org.jspecify.annotations.NullMarked;

/** adventofcode.com: fetching, submitting, its pages with their examples, and its manners. No other package makes a request. */
@NullMarked
package dev.tinsel.runner.site;

import org.jspecify.annotations.NullMarked;

package dev.tinsel.runner.bench;

import dev.tinsel.runner.core.run.Report;
import java.util.List;
import java.util.Optional;

/**
 * What a benchmark came to.
 *
 * @param report the first calls, with every result that a later repeat got wrong or failed put in their place
 * @param timings for each of the report's attempts, its repeats, unless something went wrong
 */
public record Benchmarks(Report report, List<Optional<Timing>> timings) {}

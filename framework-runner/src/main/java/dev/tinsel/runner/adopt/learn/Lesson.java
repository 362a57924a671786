package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.project.Notation;
import java.util.List;

/**
 * What one day has taught.
 *
 * @param items those to put first in the {@code solutions} setting; none if the day runs right already
 * @param trial the run that gave the answers
 */
public record Lesson(List<Notation> items, TriedWay trial) {}

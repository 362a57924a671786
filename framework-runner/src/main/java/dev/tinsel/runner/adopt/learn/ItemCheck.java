package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.project.EntrySearch;
import dev.tinsel.runner.adopt.project.Notation;
import dev.tinsel.runner.adopt.project.Project;
import dev.tinsel.runner.adopt.recipe.Reading;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.support.base.Day;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs a day as an item of {@code solutions} says, and adds to the item what it needs to pick the answers from the output. */
record ItemCheck(Project project, Host host, Trials trials, Day day) {
    /** So many other days are run, at most, to see whether they print in the same manner. */
    private static final int MOST_OTHER_DAYS = 3;

    /**
     * Returns the lesson with the fewest guesses, or nothing if the item does not lead to the answers.
     *
     * @param isNew whether the settings lack the item
     */
    Optional<Lesson> lessonOf(Notation item, boolean isNew) {
        TriedWay plain = run(item, day).orElse(null);
        if (plain == null) {
            return Optional.empty();
        }
        List<Notation> unread = isNew ? List.of(item) : List.of();
        Lesson best = trials.isRight(plain) ? new Lesson(unread, plain) : null;
        if (plain.guesses() > 0 && item.reading().equals(Reading.USUAL)) {
            for (ReadingClause clause : ReadingClause.of(plain, trials.answersFor(plain))) {
                Lesson read = item.and(clause.text()).flatMap(this::check).orElse(null);
                if (read != null
                        && (best == null
                                || read.trial().guesses() < best.trial().guesses())) {
                    best = item.listsItsDays() || isHabit(clause, item) ? read : forThisDay(read, unread);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Where one day's answers stand says nothing of a day that prints other things, and could spoil its guesses. */
    private boolean isHabit(ReadingClause clause, Notation item) {
        if (clause.signs().isEmpty()) {
            // Places that pass over nothing show no manner of printing.
            return false;
        }
        return project.daysOf(item).stream()
                .filter(other -> !other.equals(day))
                .limit(MOST_OTHER_DAYS)
                .flatMap(other -> run(item, other).stream())
                .anyMatch(clause::suits);
    }

    /** Keeps the reading to this day. The other days still learn the entry. */
    private Lesson forThisDay(Lesson read, List<Notation> unread) {
        List<Notation> items = new ArrayList<>(unread);
        items.add(0, read.items().get(0).onlyFor(day));
        return check(items.get(0)).isPresent() ? new Lesson(items, read.trial()) : read;
    }

    private Optional<Lesson> check(Notation item) {
        return run(item, day).filter(trials::isRight).map(trial -> new Lesson(List.of(item), trial));
    }

    private Optional<TriedWay> run(Notation item, Day which) {
        try {
            return project.search(host, which, item)
                    .flatMap(EntrySearch::chosen)
                    .map(way -> trials.run(way, which));
        } catch (PluginException doesNotCompile) {
            return Optional.empty();
        }
    }
}

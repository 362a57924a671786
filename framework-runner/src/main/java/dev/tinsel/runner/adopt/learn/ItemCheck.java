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
import java.util.stream.Stream;

/** Runs a day as an item of {@code solutions} says, and adds to the item what it needs to pick the answers from the output. */
record ItemCheck(Project project, Host host, Trials trials, Day day) {
    /** So many other days are run, at most, to see whether a lesson suits them. */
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
        if (best != null
                && isNew
                && !item.listsItsDays()
                && costsOtherDays(best.items().get(best.items().size() - 1))) {
            return lessonOf(item.onlyFor(day), true);
        }
        return Optional.ofNullable(best);
    }

    /** Tells whether an item is for other days too, and finds its way in none of them. */
    boolean missesAllOtherDays(Notation item) {
        List<Day> others = otherDays(item).toList();
        return !others.isEmpty()
                && others.stream().allMatch(other -> wayOf(item, other).isEmpty());
    }

    /** One day may be the exception. It is taken for that if the days whose entry an item changes would give fewer answers. */
    private boolean costsOtherDays(Notation item) {
        return otherDays(item)
                        .flatMap(other -> gainOf(item, other).stream())
                        .limit(MOST_OTHER_DAYS)
                        .reduce(0L, Long::sum)
                < 0;
    }

    /** Returns how many more parts of a day give a value under an item; nothing if the day has no entry yet, or keeps it. */
    private Optional<Long> gainOf(Notation item, Day other) {
        EntrySearch.Found then = wayOf(item, other).orElse(null);
        if (then == null) {
            return Optional.empty();
        }
        return project.itemOf(other)
                .filter(Notation::chooses)
                .flatMap(own -> wayOf(own, other))
                .filter(now -> !now.choice().notation().equals(then.choice().notation()))
                .map(now -> trials.run(then, other).partsWithValue()
                        - trials.run(now, other).partsWithValue());
    }

    private Stream<Day> otherDays(Notation item) {
        return project.daysOf(item).stream().filter(other -> !other.equals(day));
    }

    /** Where one day's answers stand says nothing of a day that prints other things, and could spoil its guesses. */
    private boolean isHabit(ReadingClause clause, Notation item) {
        if (clause.signs().isEmpty()) {
            // Places that pass over nothing show no manner of printing.
            return false;
        }
        return otherDays(item)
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
        return wayOf(item, which).map(way -> trials.run(way, which));
    }

    private Optional<EntrySearch.Found> wayOf(Notation item, Day which) {
        try {
            return project.search(host, which, item).flatMap(EntrySearch::chosen);
        } catch (PluginException doesNotCompile) {
            return Optional.empty();
        }
    }
}
